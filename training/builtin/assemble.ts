// Writes the train, dev and test files of the built-in model.
import { join, resolve } from "node:path";
import { jsonLines, writeOutput } from "@erekit/store";
import { readCorpora } from "./corpora/read-corpora.ts";
import { createLeakFinder } from "./create-leak-finder.ts";
import { readOwnTexts } from "./read-own-texts.ts";
import type { ByFile } from "./sets.ts";
import { summarize } from "./summarize.ts";

/** The only corpus documents with every layer are few, so each epoch reads them more than once. */
const COPIES: Readonly<Record<string, number>> = { "train/maven-sample": 3 };

const [out, ...extra] = process.argv.slice(2);
if (!out || extra.length > 0) {
  console.error("Usage: node training/builtin/assemble.ts OUT_DIR");
  process.exit(2);
}

const inFolder = (folder: string, files: ByFile): ByFile =>
  Object.fromEntries(Object.entries(files).map(([name, documents]) => [`${folder}/${name}`, documents]));

const own = await readOwnTexts();
const corpora = await readCorpora(
  resolve(import.meta.dirname, "../..", process.env.ERE_DATA ?? "../shared/data"),
);
const train = inFolder("train", { ...corpora.train, ...own.train });
const scored = { ...inFolder("dev", { ...corpora.dev, ...own.dev }), ...inFolder("test", corpora.test) };

// Generated texts share sentences by design; the generator keeps their whole texts apart.
const findLeak = createLeakFinder({
  ...scored,
  "dev/generated": [],
  ...inFolder("unseen", { ...corpora.unseen, ...own.unseen }),
});

for (const [file, documents] of Object.entries({ ...train, ...scored })) {
  const kept = documents.filter(({ id, text }) => {
    const leak = file in train ? findLeak(text) : undefined;
    if (leak) console.error(`Dropped ${id} from ${file}: ${leak}.`);
    return !leak;
  });
  const copies = Array.from({ length: (COPIES[file] ?? 1) - 1 }, (_, copy) =>
    kept.map((document) => ({ ...document, id: `${document.id}+${copy + 1}` })),
  );
  await writeOutput(join(out, `${file}.jsonl`), jsonLines([...kept, ...copies.flat()]));
  console.log(`${file}: ${summarize(kept)}`);
}
