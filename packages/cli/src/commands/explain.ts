import type { Command } from "@commander-js/extra-typings";
import { schemeOption, seedOption, tasksOption } from "../options/common.js";
import { withAskingOptions } from "../options/method.js";
import { readingCommand } from "../options/reading.js";
import { withServerOptions } from "../options/server.js";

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
    .action(async (inputs, options) => (await import("../actions/explain.js")).explain(inputs, options));
}
