// Names the faults in files of markup, and counts what they hold.
import { readMarkup } from "./markup/read-markup.ts";
import { summarize } from "./summarize.ts";

const paths = process.argv.slice(2);
if (paths.length === 0) {
  console.error("Usage: node training/builtin/check-texts.ts FILE…");
  process.exit(2);
}

const { documents, faults } = await readMarkup(paths);
for (const fault of faults) console.error(fault);
console.log(`${summarize(documents)}\n${faults.length} faults`);
process.exitCode = faults.length > 0 ? 1 : 0;
