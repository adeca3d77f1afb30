// Writes the files that the built-in model is trained on: a folder for each of its three rounds, and dev.
import { join, resolve } from "node:path";
import type { EventDocument } from "@erekit/ere-types";
import { jsonLines, writeOutput } from "@erekit/store";
import { readCorpora } from "./corpora/read-corpora.ts";
import { createLeakFinder } from "./create-leak-finder.ts";
import { interleave } from "./field/interleave.ts";
import { joinDocuments } from "./field/join-documents.ts";
import { LABELS, readField, readOwnLabels, readRows } from "./field/read-field.ts";
import { type ByFile, holdOut } from "./sets.ts";
import { summarize } from "./summarize.ts";

/** Thresholds are fitted to these, so that the field set's own dev passages stay fair to score. */
const HELD_OUT = 120;
/** And links across a long document are scored on these. */
const HELD_OUT_DOCUMENTS = 20;
/** Half of the causal subset is enough for the second round to keep what the first has learnt. */
const MAVEN_AGAIN = 240;
const LAST_ROUND = { passages: 360, corpus: 20, copies: 6 };
const INTERLEAVED = 0.15;
/** Accident reports share a few stock sentences. */
const STOCK_SENTENCES = 4;

const [out, ...extra] = process.argv.slice(2);
if (!out || extra.length > 0) {
  console.error("Usage: node training/builtin/assemble.ts OUT_DIR");
  process.exit(2);
}

const data = resolve(import.meta.dirname, "../..", process.env.ERE_DATA ?? "../shared/data");
const corpora = await readCorpora(data);
const textsOf = async (...names: string[]) =>
  (
    await Promise.all(names.map((name) => readRows<{ text: string }>(join(data, `field/${name}.jsonl`))))
  ).flat();
const leakFinders = [
  ...[corpora.dev, corpora.test, corpora.unseen].map((files) => createLeakFinder(files)),
  createLeakFinder({ meci: await textsOf("meci-dev", "meci-test") }),
  createLeakFinder({ field: await textsOf("dev", "test-texts") }, STOCK_SENTENCES + 1),
];
const withoutLeaks = (documents: readonly EventDocument[] = []): EventDocument[] =>
  documents.filter(({ id, text }) => {
    const [leak] = leakFinders.flatMap((find) => find(text) ?? []);
    if (leak) console.error(`Dropped ${id}: ${leak}.`);
    return !leak;
  });

const own = await readOwnLabels(data);
const { held, rest } = holdOut(own["round-1"] ?? [], HELD_OUT);
const published = withoutLeaks(await readField(data, "train"));
const first = [...published, ...withoutLeaks(rest)];
const isTerse = ({ meta }: EventDocument): boolean => meta?.terse === true;
// Terse labels have good links, but their phrases are too short to learn from.
const all = [...first, ...withoutLeaks(own["round-2"])].map((passage) =>
  isTerse(passage)
    ? {
        ...passage,
        mentions: passage.mentions?.map((one) => ({ ...one, phrase: { start: one.start, end: one.end } })),
      }
    : passage,
);
const documents = joinDocuments(await readRows(join(LABELS, "documents.jsonl")), all);
const passagesOf = (documents: readonly EventDocument[]): Set<string> =>
  new Set(documents.flatMap(({ id }) => id.split("+")));
const [isJoined, isRead] = [passagesOf(documents), passagesOf(first)];
const unread = documents.filter((document) => passagesOf([document]).isDisjointFrom(isRead));
const { held: unseen } = holdOut(unread, HELD_OUT_DOCUMENTS);
const seen = documents.filter((document) => !unseen.includes(document));
// The second round skips the terse passages that the first has read.
const second = all.filter(
  (passage) => !isJoined.has(passage.id) && !(isTerse(passage) && isRead.has(passage.id)),
);
const again = (some: readonly EventDocument[]): EventDocument[] =>
  some.map((one) => ({ ...one, id: `${one.id}+` }));
const twice = (some: readonly EventDocument[]): EventDocument[] => [...some, ...again(some)];
const shared = Object.fromEntries(
  Object.entries(corpora.train).map(([name, documents]) => [name, withoutLeaks(documents)]),
);

const folders: Record<string, ByFile> = {
  "round-1": { ...shared, field: interleave(first, INTERLEAVED) },
  "round-2": {
    ...shared,
    "maven-causal": holdOut(shared["maven-causal"] ?? [], MAVEN_AGAIN).held,
    // The most careful labels, and the kinds of text that are fewest, are read twice.
    field: [...interleave(second, INTERLEAVED / 2), ...again(published)],
    documents: twice(seen),
    written: twice(own.written ?? []),
  },
  // Short texts fill a batch by the dozen, so the second round gives them too few steps to learn a denial from.
  "round-3": {
    "maven-causal": holdOut(shared["maven-causal"] ?? [], LAST_ROUND.corpus).held,
    matres: holdOut(shared.matres ?? [], LAST_ROUND.corpus).held,
    field: holdOut(published, LAST_ROUND.passages).held,
    documents: holdOut(seen, LAST_ROUND.corpus).held,
    written: Array.from({ length: LAST_ROUND.copies }).flatMap((_, copy) =>
      (own.written ?? []).map((one) => ({ ...one, id: `${one.id}+${copy}` })),
    ),
  },
  dev: { ...corpora.dev, field: held },
  test: { ...corpora.test, documents: unseen },
};
for (const [folder, files] of Object.entries(folders)) {
  for (const [name, documents] of Object.entries(files)) {
    await writeOutput(join(out, folder, `${name}.jsonl`), jsonLines(documents));
    console.log(`${folder}/${name}: ${summarize(documents)}`);
  }
}
