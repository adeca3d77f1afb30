import type { Command } from "@commander-js/extra-typings";
import { schemeOption, seedOption, tasksOption } from "../options/common.ts";
import { parseCount } from "../options/parsers.ts";

const SAMPLE = "  ere rate sample psaci.jsonl builtin.jsonl --tasks causal -o study";
const READ = "  ere rate read study/first.csv study/second.csv";

export function addRateCommand(program: Command): void {
  const rate = program
    .command("rate")
    .description("have people rate rationales, blind to their source")
    .addHelpText("after", `\nExamples:\n${SAMPLE}\n${READ}`);

  rate
    .command("sample")
    .description("write a shuffled sheet of rationales to rate, and its key")
    .argument("<prediction...>", "one file or folder for each system")
    .requiredOption("-o, --output <folder>", "a new folder")
    .option("--size <number>", "rows, shared equally among the systems (default: 100)", parseCount)
    .addOption(tasksOption("all"))
    .addOption(schemeOption())
    .addOption(seedOption())
    .addHelpText("after", `\nExample:\n${SAMPLE}`)
    .action(async (predictions, options) =>
      (await import("../actions/rate.ts")).sampleSheet(predictions, options),
    );

  rate
    .command("read")
    .description("give each system's mean ratings, and the raters' agreement")
    .argument("<sheet...>", "one filled sheet for each rater, as CSV")
    .option("--key <file>", "the sample's key (default: key.csv beside the first sheet)")
    .option("--encoding <name>", "such as windows-1252 (default: utf-8)")
    .option("--json", "print JSON")
    .addHelpText("after", `\nExample:\n${READ}`)
    .action(async (sheets, options) => (await import("../actions/rate.ts")).readSheets(sheets, options));
}
