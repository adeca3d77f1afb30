// Reading as a file grows, and refusing a document past the limit.
import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import {
  costCells,
  mapValues,
  measureEre,
  measureProcess,
  ROOT,
  type Suite,
  sweep,
} from "./harness/index.ts";

const TEXT =
  "The café's pump failed at 14:05, so the crew shut the line.\nIt was repaired the next day. ".repeat(6);
const record = (id: number): string => JSON.stringify({ id: `INC-${id}`, text: TEXT, site: "Leeds" });

interface Layout {
  readonly head: string;
  readonly item: (id: number) => string;
  readonly tail?: string;
}

const CSV: Layout = { head: "id,text,site\r\n", item: (id) => `INC-${id},"${TEXT}",Leeds\r\n` };
const LAYOUTS: Readonly<Record<string, Layout>> = {
  csv: CSV,
  "csv.gz": CSV,
  jsonl: { head: "", item: (id) => `${record(id)}\n` },
  json: { head: "[", item: (id) => `${id > 0 ? "," : ""}${record(id)}`, tail: "]" },
};
/** What comes before the characters of the first text. */
const OPENINGS = { csv: 'id,text\n1,"', jsonl: '{"text":"', json: '[{"text":"', txt: "" };

const COUNT = `
import { readDocuments } from "erekit";
let count = 0;
for await (const _ of readDocuments([process.argv[1]])) count++;
console.log(count);`;

export const suite: Suite = async function* (bench) {
  async function write(extension: string, { head, item, tail = "" }: Layout, items: number): Promise<string> {
    function* pieces(): Iterable<string> {
      yield head;
      for (let id = 0; id < items; id++) yield item(id);
      yield tail;
    }
    const path = bench.scratch(`reports.${extension}`);
    if (extension.endsWith(".gz"))
      await pipeline(pieces(), createGzip({ level: 1 }), createWriteStream(path));
    else await pipeline(pieces(), createWriteStream(path));
    return path;
  }

  const growing = mapValues(LAYOUTS, (layout, extension) => ({
    async "1,000 rows"(scale: number) {
      const path = await write(extension, layout, 1000 * scale);
      const cost = await measureProcess([process.execPath, "--input-type=module", "-e", COUNT, path], {
        cwd: ROOT,
      });
      if (Number(cost.stdout) !== 1000 * scale) throw new Error(`Read only ${cost.stdout} rows of ${path}.`);
      return cost;
    },
  }));
  yield await sweep(bench, "File", growing);

  const [megabyte, size] = ["It fell. ".repeat(111_111), bench.short ? 20 : 200];
  const rows = [];
  for (const [extension, head] of Object.entries(OPENINGS).slice(0, bench.short ? 1 : undefined)) {
    if (!bench.wants(extension)) continue;
    const path = await write(extension, { head, item: () => megabyte }, size);
    const cost = await measureEre(["convert", path, "--to", "jsonl"], { status: 2 });
    if (!cost.stderr.includes("the limit is")) throw new Error(`${path} was not refused. ${cost.stderr}`);
    rows.push({ File: extension, ...costCells(cost) });
  }
  yield { title: `Refusing one document of ${size} MB`, rows };
};
