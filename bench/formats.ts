// Each reader and writer on a small and a large input, by CPU time.
// Usage: npx tsx bench/formats.ts [DOCUMENTS] [FORMAT…]
import { createWriteStream } from "node:fs";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { EventDocument } from "@erekit/ere-types";
import { checkFiles, convertDocuments, readDocuments } from "erekit";
import { madeUpDocument, SOURCES } from "./support/made-up-corpus.js";

const [large = "4000", ...only] = process.argv.slice(2);
const wanted = (format: string): boolean => only.length === 0 || only.includes(format);
const samples = Array.from({ length: 20 }, (_, seed) => madeUpDocument(seed));

function* documents(count: number): Iterable<EventDocument> {
  for (let index = 0; index < count; index++) {
    yield { ...(samples[index % samples.length] as EventDocument), id: `document-${index}` };
  }
}

async function time(name: string, count: number, work: () => Promise<unknown>): Promise<void> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  const ms = (user + system) / 1000;
  console.log(
    `${name.padEnd(28)} ${`${count}`.padStart(6)} documents ${ms.toFixed(0).padStart(7)} ms ${(ms / count).toFixed(2).padStart(7)} ms each`,
  );
}

async function read(path: string, format: string, count: number): Promise<void> {
  await time(`read ${format}`, count, async () => {
    let found = 0;
    for await (const { scheme, problems } of readDocuments([path])) {
      if (problems || (scheme !== format && format !== "jsonl")) throw new Error(`${path} was misread.`);
      found++;
    }
    if (found !== count) throw new Error(`Read ${found} of the ${count} documents in ${path}.`);
  });
}

const root = await mkdtemp(join(tmpdir(), "ere-bench-"));
try {
  for (const count of [10, Number(large)]) {
    for (const to of ["jsonl", "maven-ere", "maven-ere-submission"].filter(wanted)) {
      const path = join(root, to);
      const conversion = convertDocuments(documents(count), { to });
      if (!("chunks" in conversion)) throw new Error(`${to} is several files.`);
      const { chunks, binary } = conversion;
      await time(`write ${to}`, count, () => pipeline(chunks, createWriteStream(path)));
      if (!binary) await read(path, to, count);
      if (to === "jsonl") await time("check jsonl", count, () => checkFiles([path]));
      await rm(path);
    }
    for (const [format, filesOf] of Object.entries(SOURCES).filter(([name]) => wanted(name))) {
      const folder = join(root, format);
      await mkdir(folder);
      for (const document of documents(count)) {
        for (const [name, text] of Object.entries(filesOf(document))) {
          await writeFile(join(folder, name), text, { flag: "a" });
        }
      }
      await read(folder, format, count);
      await rm(folder, { recursive: true });
    }
  }
  console.log(`peak memory ${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB`);
} finally {
  await rm(root, { recursive: true, force: true });
}
