import type { Command } from "@commander-js/extra-typings";
import { schemeOption } from "../options/common.ts";
import { readingCommand } from "../options/reading.ts";

const EXAMPLES = `
The page is one file, which opens offline and makes no request. It holds the documents' text and meta.
With --gold, --from, --split, --fold and --scheme describe gold, as in ere score.
Exit status 3: some predictions were incomplete, and what they lack was scored as missed.

Examples:
  ere report predicted.jsonl -o page.html
  ere report hieve/ --split dev -o hieve.html
  ere report predicted.jsonl --gold valid.jsonl -o errors.html`;

export function addReportCommand(program: Command): void {
  readingCommand(program, "report")
    .description("write a page that shows each document's short answer, text, timeline and graphs")
    .argument("<input...>", "files, folders, or - for standard input")
    .requiredOption("-o, --output <file>", "the HTML file to write, or - for standard output")
    .option("--no-across", "leave out the merged timeline and the recurring causes")
    .option("--gold <path>", "labelled documents: show hits, false links, misses and scores")
    .option("--protocol <name>", "with --gold, how to count (default: the corpus's own)")
    .option("--undirected", "with --gold, ignore the direction of relations")
    .addOption(schemeOption())
    .addHelpText("after", EXAMPLES)
    .action(async (inputs, options) => (await import("../actions/report.ts")).report(inputs, options));
}
