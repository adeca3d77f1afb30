// The memory and CPU time of reading as a file grows, and the time to refuse a document past the limit.
// Usage: npm run compile && npx tsx bench/inputs.ts
import { execFileSync } from "node:child_process";
import { createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";

const TEXT =
  "The café's pump failed at 14:05, so the crew shut the line.\nIt was repaired the next day. ".repeat(6);
const record = (id: number): string => JSON.stringify({ id: `INC-${id}`, text: TEXT, site: "Leeds" });
const row = (id: number): string => `INC-${id},"${TEXT}",Leeds\r\n`;

interface Layout {
  readonly head: string;
  readonly item: (id: number) => string;
  readonly tail: string;
  /** What comes before the characters of the first text. */
  readonly opening: string;
}

const CSV: Layout = { head: "id,text,site\r\n", item: row, tail: "", opening: 'id,text\n1,"' };
const LAYOUTS: Readonly<Record<string, Layout>> = {
  csv: CSV,
  "csv.gz": CSV,
  jsonl: { head: "", item: (id) => `${record(id)}\n`, tail: "", opening: '{"text":"' },
  json: { head: "[", item: (id) => `${id > 0 ? "," : ""}${record(id)}`, tail: "]", opening: '[{"text":"' },
};

/**
 * Runs in a process of its own, on the built package. The peak includes garbage that is not yet collected, so what is
 * still in use at the last document is measured too.
 */
const READ = `
import { readDocuments } from "erekit";
let [count, error, live] = [0, "", 0];
try {
  for await (const _ of readDocuments([process.argv[1]])) {
    if (++count < Number(process.argv[2])) continue;
    gc(); gc();
    live = (process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers) / 2 ** 20;
  }
} catch ({ message }) { error = message; }
const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
console.log(JSON.stringify({ count, error, live, mb: maxRSS / 1024, seconds: (userCPUTime + systemCPUTime) / 1e6 }));`;

const root = await mkdtemp(join(tmpdir(), "ere-bench-"));

async function measure(extension: string, { head, item, tail }: Omit<Layout, "opening">, items: number) {
  function* pieces(): Iterable<string> {
    yield head;
    for (let id = 0; id < items; id++) yield item(id);
    yield tail;
  }
  const path = join(root, `reports.${extension}`);
  if (extension.endsWith(".gz")) await pipeline(pieces(), createGzip({ level: 1 }), createWriteStream(path));
  else await pipeline(pieces(), createWriteStream(path));
  const output = execFileSync(
    process.execPath,
    ["--expose-gc", "--input-type=module", "-e", READ, path, `${items}`],
    {
      encoding: "utf8",
    },
  );
  await rm(path);
  return JSON.parse(output) as { count: number; error: string; live: number; mb: number; seconds: number };
}

try {
  for (const [extension, layout] of Object.entries(LAYOUTS)) {
    let least: number | undefined;
    for (const rows of [2_000, 20_000, 200_000]) {
      const { count, error, live, mb, seconds } = await measure(extension, layout, rows);
      if (count !== rows) throw new Error(`Read ${count} of ${rows} rows of ${extension}. ${error}`);
      least ??= mb;
      console.log(
        `${extension} ${rows} rows: ${live.toFixed(0)} MB in use, peak ${mb.toFixed(0)} MB (×${(mb / least).toFixed(2)}), ${seconds.toFixed(2)} s`,
      );
    }
  }
  const megabyte = "It fell. ".repeat(111_111);
  for (const [extension, { opening }] of Object.entries({ ...LAYOUTS, txt: { opening: "" } })) {
    const { error, mb, seconds } = await measure(
      extension,
      { head: opening, item: () => megabyte, tail: "" },
      600,
    );
    if (!error.includes("the limit is"))
      throw new Error(`A huge ${extension} file was not refused. ${error}`);
    console.log(`${extension} of 600 MB: refused in ${seconds.toFixed(2)} s, ${mb.toFixed(0)} MB`);
  }
} finally {
  await rm(root, { recursive: true, force: true });
}
