import type { Command } from "@commander-js/extra-typings";
import { schemeOption } from "../options/common.ts";
import { readingCommand } from "../options/reading.ts";

const EXAMPLES = `
Skipped records and contradictions leave the exit status at 0.
It is 3 if some records gave no document, and 2 if none gave one.

Examples:
  ere check train.jsonl
  ere check matres/ --split test
  ere check labelled.jsonl --scheme incidents.yaml --json`;

export function addCheckCommand(program: Command): void {
  readingCommand(program, "check")
    .description("count what the input holds, and show skipped records and contradictions")
    .argument("<input...>", "files, folders, or - for standard input")
    .addOption(schemeOption())
    .option("--json", "print JSON")
    .addHelpText("after", EXAMPLES)
    .action(async (inputs, options) => (await import("../actions/check.ts")).check(inputs, options));
}
