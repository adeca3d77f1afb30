// Writes the files that the built-in model is trained on: a folder for each of its two rounds, and dev.
import { join, resolve } from "node:path";
import type { EventDocument } from "@erekit/ere-types";
import { jsonLines, writeOutput } from "@erekit/store";
import { readCorpora } from "./corpora/read-corpora.ts";
import { createLeakFinder } from "./create-leak-finder.ts";
import { interleave } from "./field/interleave.ts";
import { readField, readOwnLabels, readRows } from "./field/read-field.ts";
import { type ByFile, holdOut } from "./sets.ts";
import { summarize } from "./summarize.ts";

/** Thresholds are fitted to these, so that the field set's own dev passages stay fair to score. */
const HELD_OUT = 120;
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
const first = withoutLeaks([...(await readField(data, "train")), ...rest]);
const all = [...first, ...withoutLeaks(own["round-2"])];
const shared = Object.fromEntries(
  Object.entries(corpora.train).map(([name, documents]) => [name, withoutLeaks(documents)]),
);

const folders: Record<string, ByFile> = {
  "round-1": { ...shared, field: interleave(first, INTERLEAVED) },
  "round-2": { ...shared, field: interleave(all, INTERLEAVED) },
  dev: { ...corpora.dev, field: held },
  test: corpora.test,
};
for (const [folder, files] of Object.entries(folders)) {
  for (const [name, documents] of Object.entries(files)) {
    await writeOutput(join(out, folder, `${name}.jsonl`), jsonLines(documents));
    console.log(`${folder}/${name}: ${summarize(documents)}`);
  }
}
