// How long each command takes on one sentence, which is nearly all loading.
import { writeFile } from "node:fs/promises";
import { costCells, measureEre, measureProcess, medianOf, type Suite } from "./harness/index.ts";

const DOCUMENT = {
  id: "one",
  text: "It rained, so we left.",
  mentions: [
    { id: "a", start: 3, end: 9 },
    { id: "b", start: 17, end: 21 },
  ],
  relations: [{ source: "a", label: "CAUSE", target: "b" }],
};

const COMMANDS = [
  "--help",
  "check one.jsonl",
  "convert one.jsonl --to jsonl",
  "score one.jsonl --gold one.jsonl",
  "report one.jsonl -o page.html",
  "prompts one.jsonl",
  "extract one.jsonl",
];

/** Given this, Node parses every certificate before it runs any program, which takes 30 ms. */
const env = { NODE_EXTRA_CA_CERTS: "" };

export const suite: Suite = async function* ({ short, wants, scratch }) {
  await writeFile(scratch("one.jsonl"), JSON.stringify(DOCUMENT));
  const runs = short ? 1 : 5;
  const empty = await medianOf(runs, () => measureProcess([process.execPath, "--eval", ""], { env }));
  const rows = [{ Command: "Node, with no program", ...costCells(empty) }];
  for (const command of COMMANDS.filter(wants)) {
    const cost = await medianOf(runs, () => measureEre(command.split(" "), { cwd: scratch(), env }));
    rows.push({ Command: `\`ere ${command.split(" ")[0]}\``, ...costCells(cost) });
  }
  yield { title: "One sentence, from start to exit", rows };
};
