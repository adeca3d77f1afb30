import type { Command } from "@commander-js/extra-typings";
import type { RatingReport } from "@erekit/experiments";
import type { Estimate } from "@erekit/scoring";
import { parseCount, seedOption, tasksOption } from "../model-options.js";
import { schemeOption, warn } from "../options.js";
import { reporter } from "../terminal-reporter.js";

const EXAMPLES = `
Examples:
  ere rate sample psaci.jsonl builtin.jsonl --tasks causal -o study
  ere rate read study/first.csv study/second.csv`;

export function addRateCommand(program: Command): void {
  const rate = program
    .command("rate")
    .description("have people rate rationales, blind to their source")
    .addHelpText("after", EXAMPLES);

  rate
    .command("sample")
    .description("write a shuffled sheet of rationales to rate, and its key")
    .argument("<prediction...>", "one file or folder for each system")
    .requiredOption("-o, --output <folder>", "a new folder")
    .option("--size <number>", "rows, shared equally among the systems (default: 100)", parseCount)
    .addOption(tasksOption("all"))
    .addOption(schemeOption())
    .addOption(seedOption())
    .action(async (predictions, options) => {
      const { sampleRatings } = await import("@erekit/experiments");
      await sampleRatings(predictions, { ...options, read: { onWarning: warn }, reporter });
      reporter.note(
        `From ${options.output}, give each rater sheet.csv and instructions.txt, but not key.csv.`,
      );
    });

  rate
    .command("read")
    .description("give each system's mean ratings, and the raters' agreement")
    .argument("<sheet...>", "one filled sheet for each rater, as CSV")
    .option("--key <file>", "the sample's key (default: key.csv beside the first sheet)")
    .option("--encoding <name>", "such as windows-1252 (default: recognised)")
    .option("--json", "print JSON")
    .action(async (sheets, { json, ...options }) => {
      const { readRatings } = await import("@erekit/experiments");
      const report = await readRatings(sheets, { ...options, onWarning: warn });
      console.log(json ? JSON.stringify(report, null, 2) : await formatRatings(report));
    });
}

async function formatRatings({ raters, ...scales }: RatingReport): Promise<string> {
  const { markdownTable } = await import("markdown-table");
  const figure = (value: number | null): string => value?.toFixed(2) ?? "n/a";
  const cells = (estimate?: Estimate): string[] =>
    estimate ? [figure(estimate.mean), estimate.interval?.map(figure).join(" to ") ?? "n/a"] : ["", ""];
  const means = Object.entries(scales).flatMap(([scale, { systems }]) =>
    systems.map((one) => [scale, one.system, `${one.items}`, ...cells(one), ...cells(one.difference)]),
  );
  const header = ["scale", "system", "items", "mean", "95% interval", "against the first", "95% interval"];
  const width = Object.values(scales).some(({ systems }) => systems.length > 1) ? header.length : -2;
  const agreement = Object.entries(scales).map(([scale, { agreement }]) => [
    scale,
    `${agreement.items}`,
    ...[agreement.ordinal, agreement.interval].map(figure),
  ]);
  return [
    `Raters: ${raters}`,
    markdownTable(
      [header, ...means].map((row) => row.slice(0, width)),
      { align: [..."llrrrrr"] },
    ),
    markdownTable([["agreement", "items rated twice", "ordinal α", "interval α"], ...agreement], {
      align: [..."lrrr"],
    }),
  ].join("\n\n");
}
