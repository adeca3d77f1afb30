import type { Command } from "@commander-js/extra-typings";
import { withAskingOptions } from "../method-options.js";
import { seedOption, tasksOption } from "../model-options.js";
import { readingCommand, readOptions, schemeOption } from "../options.js";
import { withServerOptions } from "../server-options.js";
import { reporter } from "../terminal-reporter.js";
import { createTally } from "./tally-problems.js";

const HELP = `
No relation is added or changed. Training with --method psaci uses each sentence that passes its check.

Example:
  ere explain train.jsonl --server http://localhost:8000 -o explained.jsonl`;

export function addExplainCommand(program: Command): void {
  withServerOptions(withAskingOptions(readingCommand(program, "explain")))
    .description("have a language model write a rationale for each relation that is given")
    .argument("<input...>", "labelled documents: files, folders, or - for standard input")
    .option("-o, --output <file>", "the file to write (default: standard output)")
    .option("--model <model>", "the language model, as ere extract takes it")
    .addOption(tasksOption("causal, or all that a tuned model knows"))
    .addOption(schemeOption())
    .addOption(seedOption())
    .addHelpText("after", HELP)
    .action(async (inputs, { output, ...options }) => {
      const { explainRelations, listInputFiles, readDocuments } = await import("erekit");
      const { writeOutput } = await import("@erekit/store");
      const tally = createTally();
      const sentences = { written: 0, verified: 0 };
      async function* lines(): AsyncIterable<string> {
        for await (const document of explainRelations(readDocuments(inputs, readOptions(options)), {
          ...options,
          reporter,
        })) {
          tally.add(document);
          for (const { rationale } of document.relations ?? []) {
            if (rationale?.text === undefined) continue;
            sentences.written++;
            if (rationale.verified) sentences.verified++;
          }
          yield `${JSON.stringify(document)}\n`;
        }
      }
      await writeOutput(output, lines(), { inputs: await listInputFiles(inputs) });
      reporter.note(
        `${sentences.written} relations have a model-labelled sentence, and ${sentences.verified} of those passed the check.`,
      );
      if (tally.finish()) process.exitCode = 3;
    });
}
