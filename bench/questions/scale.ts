// node bench/questions/scale.ts [--model MODEL | --graphs FILE] [--sizes 1000,10000]
// Each command's CPU seconds and peak memory, on graphs of the field set's passages or on those of a file.
// Where there are too few graphs, they repeat under new ids, and a phrase that repeats is encoded only once.
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { EventDocument } from "@erekit/ere-types";
import { dataPath, ERE } from "../harness/paths.ts";
import { extracted, fieldPassages, readLines } from "./support.ts";

const { values } = parseArgs({
  options: {
    model: { type: "string" },
    graphs: { type: "string" },
    sizes: { type: "string", default: "1000,10000" },
  },
});
const sizes = values.sizes.split(",").map(Number);
const unlabelled = (): EventDocument[] =>
  readLines<EventDocument>(dataPath("field/unlabelled.jsonl"))
    .slice(0, Math.max(...sizes))
    .map(({ id, text }) => ({ version: 1, id, text }));
const graphs = values.graphs
  ? readLines<EventDocument>(values.graphs)
  : values.model
    ? await extracted(unlabelled(), values.model)
    : fieldPassages("train");

const REPORT_USAGE = `data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))`;
const COMMANDS = [
  ["why", "Why did the disk fill up?"],
  ["timeline"],
  ["causes"],
  ["convert", "--to", "markdown"],
];

using folder = mkdtempDisposableSync(join(tmpdir(), "erekit-bench-"));
console.log("| command | documents | distinct | CPU seconds | peak MB |");
for (const size of sizes) {
  const file = join(folder.path, `${size}.jsonl`);
  for (let at = 0; at < size; at++) {
    const graph = graphs[size < graphs.length ? Math.floor((at * graphs.length) / size) : at % graphs.length];
    appendFileSync(file, `${JSON.stringify({ ...graph, id: `${graph?.id}-${at}` })}\n`);
  }
  for (const command of COMMANDS) {
    const { status, stderr } = spawnSync(
      process.execPath,
      ["--import", REPORT_USAGE, ERE, ...command, file],
      {
        encoding: "utf8",
        stdio: ["ignore", "ignore", "pipe"],
      },
    );
    if (status !== 0) throw new Error(stderr);
    const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trim().split("\n").at(-1) as string);
    const seconds = ((usage.userCPUTime + usage.systemCPUTime) / 1e6).toFixed(1);
    const distinct = Math.min(size, graphs.length);
    console.log(
      `| ${command[0]} | ${size} | ${distinct} | ${seconds} | ${Math.round(usage.maxRSS / 1024)} |`,
    );
  }
}
