import type { Command } from "@commander-js/extra-typings";
import { schemeOption, tasksOption } from "../options/common.ts";
import { readingCommand } from "../options/reading.ts";

const EXAMPLES = `
Whatever the format cannot hold is counted on standard error.

Examples:
  ere convert graphs.jsonl --to csv -o tables
  ere convert graphs.jsonl --to dot --tasks causal | dot -Tsvg -o causes.svg
  ere convert graphs.jsonl --to markdown -o brief.md
  ere convert graphs.jsonl --to label-studio -o project
  ere convert matres/ --split test --to jsonl -o test.jsonl
  ere convert hieve/ --scheme maven-ere --to jsonl
  ere convert predicted.jsonl --to maven-ere-submission -o submission.zip`;

export function addConvertCommand(program: Command): void {
  readingCommand(program, "convert")
    .description("write documents in another format or scheme")
    .argument("<input...>", "files, folders, or - for standard input")
    .requiredOption(
      "--to <format>",
      "jsonl (ours), csv, graphml, dot, markdown, brat, label-studio, maven-ere or maven-ere-submission",
    )
    .option(
      "-o, --output <path>",
      "the file to write (default: standard output); a new folder for csv, brat and label-studio",
    )
    .addOption(tasksOption("all"))
    .addOption(schemeOption())
    .addHelpText("after", EXAMPLES)
    .action(async (inputs, options) => (await import("../actions/convert.ts")).convert(inputs, options));
}
