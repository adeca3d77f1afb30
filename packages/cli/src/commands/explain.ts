import type { Command } from "@commander-js/extra-typings";
import { schemeOption, seedOption, tasksOption } from "../options/common.ts";
import { withAskingOptions } from "../options/method.ts";
import { readingCommand } from "../options/reading.ts";
import { withServerOptions } from "../options/server.ts";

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
    .action(async (inputs, options) => (await import("../actions/explain.ts")).explain(inputs, options));
}
