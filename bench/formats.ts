// Every writer and reader, from documents to files and back.
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type EventDocument, memoize } from "@erekit/ere-types";
import { csvRow, readers, writers } from "@erekit/formats";
import { writeOutput } from "@erekit/store";
import { convertDocuments, readDocuments, writeFolder } from "erekit";
import { call, mapValues, type Suite, sweep } from "./harness/index.ts";
import { SHAPES } from "./support/made-up-corpus.ts";
import { SOURCES } from "./support/source-formats.ts";

/** The writers that `erekit` adds to those of `@erekit/formats`. */
const GRAPH_WRITERS = ["csv", "graphml", "dot"];

const TEXT_SOURCES: typeof SOURCES = {
  csv: ({ id, text }) => ({ [`${id}.csv`]: `id,text\n${csvRow([id, text])}` }),
  tsv: ({ id, text }) => ({ [`${id}.tsv`]: `id\ttext\n${id}\t${text}\n` }),
  text: ({ id, text }) => ({ [`${id}.txt`]: text }),
};

async function write(documents: readonly EventDocument[], to: string, path: string): Promise<void> {
  await rm(path, { recursive: true, force: true });
  const conversion = convertDocuments(documents, { to });
  await ("files" in conversion ? writeFolder(path, conversion.files) : writeOutput(path, conversion.chunks));
}

async function makeFiles(documents: readonly EventDocument[], format: string, path: string): Promise<void> {
  const filesOf = SOURCES[format] ?? TEXT_SOURCES[format];
  if (filesOf) {
    await rm(path, { recursive: true, force: true });
    await mkdir(path);
    for (const [name, text] of documents.flatMap((document) => Object.entries(filesOf(document))))
      await writeFile(join(path, name), text, { flag: "a" });
  } else await write(documents, format, path);
  if (format !== "label-studio") return;
  // Only what a person has submitted is read back.
  const tasks = join(path, "tasks.json");
  await writeFile(tasks, (await readFile(tasks, "utf8")).replaceAll('"predictions":', '"annotations":'));
}

async function read(path: string, count: number): Promise<void> {
  let found = 0;
  for await (const { text } of readDocuments([path])) {
    if (text) found++;
  }
  if (found !== count) throw new Error(`Read ${found} of the ${count} documents in ${path}.`);
}

export const suite: Suite = async function* (bench) {
  const shapes = mapValues(SHAPES, (make) => memoize(make));
  const { "A dense graph": _, ...sparse } = shapes;
  const path = bench.scratch("files");

  const writing = [...writers.map(({ name }) => name), ...GRAPH_WRITERS].map((to) => [
    to,
    mapValues(shapes, (make) => call(make, (documents) => write(documents, to, path))),
  ]);
  yield await sweep(bench, "Writer", Object.fromEntries(writing));

  const reading = readers.map(({ name }) => [
    name,
    mapValues(name in SOURCES || name in TEXT_SOURCES ? sparse : shapes, (make) =>
      call(
        (scale) => makeFiles(make(scale), name, path).then(() => make(scale).length),
        (count) => read(path, count),
      ),
    ),
  ]);
  yield await sweep(bench, "Reader", Object.fromEntries(reading));
};
