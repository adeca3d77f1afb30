import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRandom } from "@erekit/partition";
import { writeOutput } from "@erekit/store";
import { dataPath } from "../harness/index.ts";

type Pairs = readonly (readonly [string, string])[];

/** The fields of a MAVEN-ERE record that are varied. */
interface MavenRecord {
  readonly sentences: readonly string[];
  readonly tokens: readonly (readonly string[])[];
  readonly events: readonly { readonly mention: readonly { readonly trigger_word: string }[] }[];
  readonly TIMEX: readonly { readonly mention: string }[];
  readonly temporal_relations: Readonly<Record<string, Pairs>>;
  readonly causal_relations: Readonly<Record<string, Pairs>>;
}

const WORD = /[a-z]{4,}/gi;
const ID = /[\da-f]{32}/g;
/** The share of words that are made up, so that the vocabulary goes on growing, as a real one does. */
const COINED = 0.05;
const RELATIONS_KEPT = 0.97;

const readRecords = (name: string): MavenRecord[] =>
  readFileSync(dataPath("maven-ere", name), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Gives each key one value. */
function consistently(choose: (key: string) => string): (key: string) => string {
  const chosen = new Map<string, string>();
  return (key) => chosen.get(key) ?? (chosen.set(key, choose(key)).get(key) as string);
}

/**
 * Writes MAVEN-ERE records with every layer, from the ten that we have. Each copy has its own ids, other words,
 * drawn from real text, and a few relations less. A smaller corpus is the start of a larger one.
 */
export async function writeMavenCorpus(path: string, count: number): Promise<string> {
  const samples = readRecords("sample.jsonl");
  const words = readRecords("causal/train.jsonl").flatMap(
    ({ sentences }) => `${sentences}`.match(WORD) ?? [],
  );

  function vary(record: MavenRecord, copy: number): string {
    const random = createRandom(["maven", copy]);
    const draw = (): string => words[Math.floor(random() * words.length)] as string;
    const swap = consistently(() => (random() < COINED ? draw().slice(0, 4) + draw().slice(-4) : draw()));
    const reword = (text: string): string => text.replace(WORD, (word) => swap(word.toLowerCase()));
    const thin = (layer: Readonly<Record<string, Pairs>>) =>
      Object.fromEntries(
        Object.entries(layer).map(([label, pairs]) => [label, pairs.filter(() => random() < RELATIONS_KEPT)]),
      );
    const varied: MavenRecord = {
      ...record,
      sentences: record.sentences.map(reword),
      tokens: record.tokens.map((tokens) => tokens.map(reword)),
      events: record.events.map((event) => ({
        ...event,
        mention: event.mention.map((one) => ({ ...one, trigger_word: reword(one.trigger_word) })),
      })),
      TIMEX: record.TIMEX.map((one) => ({ ...one, mention: reword(one.mention) })),
      temporal_relations: thin(record.temporal_relations),
      causal_relations: thin(record.causal_relations),
    };
    const rename = consistently((id) => createHash("md5").update(`${copy}${id}`).digest("hex"));
    return `${JSON.stringify(varied).replace(ID, rename)}\n`;
  }

  function* lines(): Iterable<string> {
    for (let copy = 0; copy < count; copy++) yield vary(samples[copy % samples.length] as MavenRecord, copy);
  }
  await writeOutput(path, lines());
  return path;
}
