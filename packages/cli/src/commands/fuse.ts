import type { Command } from "@commander-js/extra-typings";
import { seedOption, tasksOption } from "../options/common.ts";
import { parseCount } from "../options/parsers.ts";
import { readingCommand, readOptions } from "../options/reading.ts";
import { withServerOptions } from "../options/server.ts";
import { formatFit } from "../print/format-fit.ts";
import { reporter } from "../print/terminal-reporter.ts";

export function addFuseCommand(program: Command): void {
  withServerOptions(readingCommand(program, "fuse"))
    .description("join a tuned language model and a classifier into one model")
    .argument("<model>", "llmere-small, or a language model's folder from ere train")
    .requiredOption("--dev <path...>", "labelled documents to fit the weight and the threshold to")
    .requiredOption("-o, --output <folder>", "the folder to write")
    .option("--classifier <model>", "builtin, or a classifier's folder from ere train (default: builtin)")
    .option(
      "--shortlist <number>",
      "the partners of each event that both models score (default: 8)",
      parseCount,
    )
    .addOption(tasksOption("all that the language model knows"))
    .addOption(seedOption())
    .addHelpText("after", "\nExample:\n  ere fuse llmere-small --dev dev.jsonl -o fused")
    .action(async (model, options) => {
      const { fuse } = await import("@erekit/experiments");
      const fits = await fuse(model, { ...options, readDev: readOptions(options), reporter });
      for (const [task, fit] of Object.entries(fits))
        reporter.note(`${formatFit(task, fit)} The language model's weight is ${fit.weight}.`);
      reporter.note(`Done. Use it with: ere extract INPUT --model ${options.output}`);
    });
}
