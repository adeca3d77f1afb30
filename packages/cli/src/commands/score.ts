import { type Command, InvalidArgumentError } from "@commander-js/extra-typings";
import type { Breakdown } from "@erekit/scoring";
import { addNames, readingCommand, readOptions, schemeOption, warn } from "../options.js";

const EXAMPLES = `
--from, --split, --fold and --scheme describe gold. A prediction in another scheme is mapped to it.
Exit status 3: some predictions were incomplete, and what they lack was scored as missed.

Examples:
  ere score predicted.jsonl --gold valid.jsonl
  ere score predicted.jsonl --gold matres/ --split test --protocol paper --json
  ere score new.jsonl --gold valid.jsonl --by label,distance --against old.jsonl`;

function wholeNumber(value: string): number {
  if (/^\d+$/.test(value)) return Number(value);
  throw new InvalidArgumentError("Give a whole number.");
}

export function addScoreCommand(program: Command): void {
  readingCommand(program, "score")
    .description("score predicted relations and clusters against gold")
    .argument("<predicted>", "a file, a folder, or - for standard input")
    .requiredOption("--gold <path>", "the labelled documents")
    .addOption(schemeOption())
    .option("--protocol <name>", "how to count, such as official or paper (default: the corpus's own)")
    .option("--tasks <a,b>", "only these tasks (default: all that both sides have)", addNames)
    .option("--undirected", "ignore the direction of relations")
    .option(
      "--by <what>",
      "break down by label, distance, events or sentences; several with commas",
      addNames,
    )
    .option("--awareness", "also give temporal awareness, which credits implied relations")
    .option("--intervals", "also give 95% bootstrap intervals")
    .option("--against <other>", "test the difference from another prediction")
    .option("--samples <n>", "resamples for --intervals and --against", wholeNumber, 1000)
    .option("--seed <n>", "the seed of those resamples", wholeNumber, 0)
    .option("--json", "print JSON, with scores as fractions")
    .addHelpText("after", EXAMPLES)
    .action(async (predicted, { gold, json, scheme, by, ...options }) => {
      const { loadScheme, scoreFiles } = await import("erekit");
      const { formatScore, scoreWarnings } = await import("./format-score.js");
      const report = await scoreFiles(predicted, gold, {
        ...options,
        ...readOptions(options),
        scheme: scheme === undefined ? undefined : await loadScheme(scheme),
        by: by as Breakdown[] | undefined,
        allowIncomplete: true,
      });
      console.log(json ? JSON.stringify(report, null, 2) : formatScore(report, gold));
      for (const warning of scoreWarnings(report)) warn(warning);
      if (report.incomplete.length > 0) process.exitCode = 3;
    });
}
