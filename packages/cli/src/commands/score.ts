import type { Command } from "@commander-js/extra-typings";
import { schemeOption, tasksOption } from "../options/common.ts";
import { addNames, parseWhole } from "../options/parsers.ts";
import { readingCommand } from "../options/reading.ts";

const EXAMPLES = `
--from, --split, --fold and --scheme describe gold. A prediction in another scheme is mapped to it.
Exit status 3: some predictions were incomplete, and what they lack was scored as missed.

Examples:
  ere score predicted.jsonl --gold valid.jsonl
  ere score predicted.jsonl --gold matres/ --split test --protocol paper --json
  ere score new.jsonl --gold valid.jsonl --by label,distance --against old.jsonl`;

export function addScoreCommand(program: Command): void {
  readingCommand(program, "score")
    .description("score predicted relations and clusters against gold")
    .argument("<predicted>", "a file, a folder, or - for standard input")
    .requiredOption("--gold <path>", "the labelled documents")
    .addOption(schemeOption())
    .option("--protocol <name>", "how to count, such as official or paper (default: the corpus's own)")
    .addOption(tasksOption("all that both sides have"))
    .option("--undirected", "ignore the direction of relations")
    .option(
      "--by <what>",
      "break down by label, distance, events or sentences; several with commas",
      addNames,
    )
    .option("--awareness", "also give temporal awareness, which credits implied relations")
    .option("--intervals", "also give 95% bootstrap intervals")
    .option("--against <other>", "test the difference from another prediction")
    .option("--samples <n>", "resamples for --intervals and --against", parseWhole, 1000)
    .option("--seed <n>", "the seed of those resamples", parseWhole, 0)
    .option("--json", "print JSON, with scores as fractions")
    .addHelpText("after", EXAMPLES)
    .action(async (predicted, options) => (await import("../actions/score.ts")).score(predicted, options));
}
