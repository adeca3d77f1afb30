// npm run bench -- [NAME…] [--short] [--only WORD]…
import { existsSync } from "node:fs";
import { mkdtempDisposable, readdir } from "node:fs/promises";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { formatTable } from "./format.ts";
import { ROOT } from "./paths.ts";
import type { Suite } from "./suite.ts";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { short: { type: "boolean", default: false }, only: { type: "string", multiple: true } },
});

const files = new Map<string, string>();
for (const entry of await readdir(join(ROOT, "bench"))) {
  const file = join(ROOT, "bench", entry, entry.endsWith(".ts") ? "" : "index.ts");
  if (existsSync(file) && entry !== "harness") files.set(entry.replace(/\.ts$/, ""), file);
}
const unknown = positionals.find((name) => !files.has(name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". Choose from: ${[...files.keys()].join(", ")}.`);
  process.exit(2);
}

console.log(
  `Cores: ${availableParallelism()} (${cpus()[0]?.model}), ${process.platform}, Node ${process.version}.`,
);
for (const name of positionals.length > 0 ? positionals : files.keys()) {
  const { suite }: { suite: Suite } = await import(pathToFileURL(files.get(name) as string).href);
  await using folder = await mkdtempDisposable(join(tmpdir(), "erekit-bench-"));
  console.log(`\n## ${name}`);
  for await (const part of suite({
    short: values.short,
    wants: (row) => values.only?.some((word) => row.includes(word)) ?? true,
    scratch: (...names) => join(folder.path, ...names),
  })) {
    if (typeof part === "string") console.log(`\n${part}`);
    else if (part.rows.length > 0) console.log(`\n${formatTable(part)}`);
  }
}
