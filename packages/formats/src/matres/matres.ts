import {
  byPosition,
  checkLimits,
  EreError,
  type EventDocument,
  type InputFile,
  type Pair,
  type Reader,
  type Relation,
} from "@erekit/ere-types";
import { dropFaulty } from "../drop-faulty.ts";
import { matresScheme } from "../schemes/matres.ts";
import { folderOf, stem } from "../text/files.ts";
import { parseTimeMl, type TimeMl } from "../timeml/parse-timeml.ts";
import { isPairLine, LABELS, type MatresPair, readPairs } from "./read-pairs.ts";

const isSource = ({ path }: InputFile): boolean => /\.tml$/i.test(path);

export const matres: Reader = {
  name: "matres",
  description: "MATRES annotation files, with the TimeML files that hold their text",
  recognizes: (head) => head.split(/[\r\n]+/, 5).some(isPairLine),

  /** Whole folders of sources, so that a source with no pairs does not pass for a document of its own. */
  async companions(file, given) {
    const wanted = new Set((await readPairs(file, { reject: () => {} })).keys());
    const sources: InputFile[] = [];
    // Nearest first: Causal-TimeBank has other files of the same names.
    for (const look of [
      () => file.nearby(stem(file.path)),
      () => [...given.values()].flat(),
      () => file.nearby("."),
    ]) {
      if (wanted.size === 0) break;
      const found = (await look()).filter(isSource);
      const folders = new Set(
        found.filter(({ path }) => wanted.delete(stem(path))).map(({ path }) => folderOf(path)),
      );
      sources.push(...found.filter(({ path }) => folders.has(folderOf(path))));
    }
    return sources;
  },

  async *read(file, context) {
    const sources = new Map(context.companions.toReversed().map((source) => [stem(source.path), source]));
    for (const [id, pairs] of await readPairs(file, context)) {
      try {
        const source = sources.get(id);
        if (!source) {
          const fix = `MATRES holds no text: put TempEval-3's TimeML files in a folder beside it, or name that folder as a further input.`;
          throw new EreError("input", `${pairs[0]?.place}: there is no ${id}.tml. ${fix}`);
        }
        const marked = await parseTimeMl(source);
        checkLimits({ characters: marked.text.length, mentions: marked.mentions.length }, source.path);
        yield withPairs({ ...marked, id }, pairs);
      } catch (error) {
        if (!(error instanceof EreError)) throw error;
        context.reject(error);
      }
    }
  },
};

function withPairs(source: TimeMl, pairs: readonly MatresPair[]): EventDocument {
  const { id, text, date } = source;
  const triggers = new Map(source.mentions.map((mention) => [mention.id, mention.text]));
  const problems = [...source.problems];
  const relations: Relation[] = [];
  const judged = new Map<string, Pair>();
  for (const pair of pairs) {
    const [a, b] = [source.mentionOf(pair.instances[0]), source.mentionOf(pair.instances[1])];
    const key = [a, b].sort().join(" ");
    const skip = (code: string, why: string) =>
      problems.push({ code, message: `Skipped ${pair.place}: ${why}.` });
    const missing = [a, b].find((instance) => !triggers.has(instance));
    if (!LABELS.includes(pair.label)) skip("unknown-label", `${pair.label} is none of ${LABELS.join(", ")}`);
    else if (missing) skip("dangling-relation", `the TimeML file has no instance ${missing}`);
    else if (a === b) skip("self-relation", "it relates an event to itself");
    else if (judged.has(key)) skip("duplicate-relation", "an earlier line labels this pair");
    else {
      const found = [triggers.get(a), triggers.get(b)];
      if (
        found.some(
          (words, index) => !words?.toLowerCase().includes(pair.triggers[index]?.toLowerCase() ?? ""),
        )
      ) {
        const message = `${pair.place} says "${pair.triggers.join('" and "')}", but its instances are "${found.join('" and "')}". The instances were followed; check that the TimeML file is TempEval-3's.`;
        problems.push({ code: "trigger-mismatch", message });
      }
      judged.set(key, [a, b]);
      if (pair.label === "AFTER") relations.push({ source: b, label: "BEFORE", target: a });
      else if (pair.label !== "VAGUE") relations.push({ source: a, label: pair.label, target: b });
    }
  }
  return dropFaulty({
    version: 1,
    id,
    text,
    scheme: matresScheme.name,
    date,
    mentions: source.mentions.toSorted(byPosition),
    relations,
    annotated: { tasks: ["temporal"], kinds: ["event", "time"], pairs: { temporal: [...judged.values()] } },
    problems,
  });
}
