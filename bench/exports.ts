// Each export, and reading the annotation tools' files back, as CPU time relative to writing JSON Lines.
// Usage: npx tsx bench/exports.ts [DOCUMENTS]
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { EventDocument } from "@erekit/ere-types";
import { writeOutput } from "@erekit/store";
import { convertDocuments, readDocuments, writeFolder } from "erekit";
import { madeUpDocument } from "./support/made-up-corpus.js";

function chainOf(length: number): EventDocument {
  const mentions = Array.from({ length }, (_, at) => {
    return { id: `e${at}`, kind: "event", start: 9 * at + 3, end: 9 * at + 7, text: "fell" } as const;
  });
  const relations = mentions.slice(1).map(({ id }, at) => ({ source: `e${at}`, label: "CAUSE", target: id }));
  return {
    version: 1,
    id: "chain",
    text: "It fell. ".repeat(length),
    mentions,
    relations,
    annotated: { tasks: ["causal"] },
  };
}

const count = Number(process.argv[2] ?? 500);
const INPUTS: Record<string, EventDocument[]> = {
  [`${count} documents`]: Array.from({ length: count }, (_, at) => ({
    ...madeUpDocument(at % 20),
    id: `${at}`,
  })),
  "a chain of 1,000 events": [chainOf(1000)],
  "a chain of 5,000 events": [chainOf(5000)],
  "a chain of 50,000 events": [chainOf(50_000)],
};

async function cpuTime(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

async function readAll(path: string): Promise<void> {
  for await (const { id, relations } of readDocuments([path]))
    if (!relations) throw new Error(`${id} was misread.`);
}

for (const [name, documents] of Object.entries(INPUTS)) {
  console.log(name);
  const root = await mkdtemp(join(tmpdir(), "ere-bench-"));
  const times = new Map<string, number>();
  try {
    for (const to of ["jsonl", "csv", "graphml", "dot", "brat", "label-studio"]) {
      const [conversion, path] = [convertDocuments(documents, { to }), join(root, to)];
      const write = () =>
        "files" in conversion ? writeFolder(path, conversion.files) : writeOutput(path, conversion.chunks);
      times.set(`write ${to}`, await cpuTime(write));
    }
    const tasks = join(root, "label-studio", "tasks.json");
    await writeFile(tasks, (await readFile(tasks, "utf8")).replaceAll('"predictions":', '"annotations":'));
    for (const from of ["jsonl", "brat", "label-studio"])
      times.set(`read ${from}`, await cpuTime(() => readAll(join(root, from))));
  } finally {
    await rm(root, { recursive: true, force: true });
  }
  for (const [job, ms] of times) {
    const ratio = ms / (times.get("write jsonl") as number);
    console.log(`  ${job.padEnd(20)}${ms.toFixed(0).padStart(7)} ms${ratio.toFixed(1).padStart(9)} ×`);
  }
}
