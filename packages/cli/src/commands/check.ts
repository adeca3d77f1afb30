import type { Command } from "@commander-js/extra-typings";
import { readingCommand, readOptions, schemeOption } from "../options.js";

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
    .action(async (inputs, { json, scheme, ...options }) => {
      const { checkFiles, loadScheme } = await import("erekit");
      const { EreError } = await import("@erekit/ere-types");
      const { writeOutput } = await import("@erekit/store");
      const { formatCheck } = await import("./format-check.js");
      const report = await checkFiles(inputs, {
        ...readOptions(options),
        scheme: scheme === undefined ? undefined : await loadScheme(scheme),
      });

      const [fault, ...more] = report.unreadable;
      if (fault !== undefined && report.counts.length === 0) {
        throw new EreError(
          "input",
          more.length > 0 ? `${fault} (Nor can ${more.length} more be read.)` : fault,
        );
      }
      await writeOutput(undefined, [`${json ? JSON.stringify(report, null, 2) : formatCheck(report)}\n`]);
      if (fault !== undefined) process.exitCode = 3;
    });
}
