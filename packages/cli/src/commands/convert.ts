import type { Command } from "@commander-js/extra-typings";
import type { EventDocument } from "@erekit/ere-types";
import { tasksOption } from "../model-options.js";
import { readingCommand, readOptions, schemeOption, warn } from "../options.js";

const EXAMPLES = `
Whatever the format cannot hold is counted on standard error.

Examples:
  ere convert graphs.jsonl --to csv -o tables
  ere convert graphs.jsonl --to dot --tasks causal | dot -Tsvg -o causes.svg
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
      "jsonl (ours), csv, graphml, dot, brat, label-studio, maven-ere or maven-ere-submission",
    )
    .option(
      "-o, --output <path>",
      "the file to write (default: standard output); a new folder for csv, brat and label-studio",
    )
    .addOption(tasksOption("all"))
    .addOption(schemeOption())
    .addHelpText("after", EXAMPLES)
    .action(async (inputs, { to, output, tasks, ...options }) => {
      const { convertDocuments, listInputFiles, loadScheme, readDocuments, writeFolder } = await import(
        "erekit"
      );
      const { EreError } = await import("@erekit/ere-types");
      const { writeOutput } = await import("@erekit/store");

      let problems = 0;
      async function* documents(): AsyncIterable<EventDocument> {
        for await (const document of readDocuments(inputs, readOptions(options))) {
          problems += document.problems?.length ?? 0;
          yield document;
        }
      }
      const scheme = options.scheme === undefined ? undefined : await loadScheme(options.scheme);
      const conversion = convertDocuments(documents(), { to, scheme, tasks });
      if ("files" in conversion) {
        if (output === undefined || output === "-" || /\.(?:csv|json|ann)$/i.test(output))
          throw new EreError(
            "usage",
            `${to} is several files. Name a new folder for them, as in -o ${to}-files.`,
          );
        await writeFolder(output, conversion.files);
      } else if (conversion.binary && output === undefined && process.stdout.isTTY) {
        throw new EreError("usage", `${to} is not text. Name a file for it with -o.`);
      } else {
        await writeOutput(output, conversion.chunks, { inputs: await listInputFiles(inputs) });
      }

      if (problems > 0) warn(`records skipped or in doubt: ${problems}. "ere check" lists them.`);
      for (const [what, count] of conversion.losses) warn(`not kept: ${what}: ${count}`);
    });
}
