import { type Command, Option } from "@commander-js/extra-typings";
import { addNames, parseWhole } from "../options/parsers.ts";
import { reporter } from "../print/terminal-reporter.ts";

const HELP = `
Finished stages are reused, so the same command resumes, and after a cluster's jobs it makes the whole table.
Exit status 3: some arms failed or left work undone, and are named in the table.

Examples:
  ere run experiments/llmere-table-5.yaml --dry-run
  ere run experiments/psaci-table-2.yaml --smoke
  ere run experiments/psaci-table-2.yaml --arms psaci --folds 3`;

const STATUS = { done: 0, failed: 1, partial: 3 };

export function addRunCommand(program: Command): void {
  program
    .command("run")
    .description("train, extract and score every arm, fold and seed of an experiment; print one table")
    .argument("<experiment>", "a YAML file")
    .option("-o, --output <folder>", "where stages and tables are kept (default: runs)")
    .option("--dry-run", "only count the examples, tokens and steps of each training")
    .addOption(
      new Option("--smoke", "only find out whether each arm runs: two steps on a small model").conflicts(
        "dryRun",
      ),
    )
    .option("--json", "print JSON, with scores as fractions")
    .optionsGroup("A share of the work:")
    .option("--arms <a,b>", "only these arms", addNames)
    .option("--folds <a,b>", "only these folds, such as 2 or topic:2", addNames)
    .option("--seeds <a,b>", "only these of the file's seeds", addNames)
    .option("--data <a,b>", "only these of the file's data", addNames)
    .option(
      "--node-rank <number>",
      "with an arm's nodes, which this is; all but 0 only help to train",
      parseWhole,
    )
    .addHelpText("after", HELP)
    .action(async (file, { dryRun, json, nodeRank = 0, ...options }) => {
      const { assistExperiment, dryRunExperiment, runExperiment } = await import("@erekit/experiments");
      if (nodeRank > 0 && (dryRun || options.smoke)) return;
      if (nodeRank > 0) return assistExperiment(file, nodeRank, { ...options, reporter });
      const outcome = await (dryRun ? dryRunExperiment : runExperiment)(file, { ...options, reporter });
      reporter.clear();
      const { print } = await import("../print/print.ts");
      await print(json ? JSON.stringify(outcome.report, null, 2) : outcome.markdown.replace(/\n$/, ""));
      if (outcome.files.length > 0) reporter.note(`Wrote ${outcome.files.join(" and ")}.`);
      process.exitCode = STATUS[outcome.status];
    });
}
