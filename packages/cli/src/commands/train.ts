import type { Command } from "@commander-js/extra-typings";
import { parseWhole } from "../options/parsers.ts";
import { readOptions } from "../options/reading.ts";
import { renamedOptions, trainingCommand } from "../options/training.ts";
import { formatFit } from "../print/format-fit.ts";
import { reporter } from "../print/terminal-reporter.ts";

const HELP = `
Examples:
  ere train corrected.jsonl -o my-model
  ere train train.jsonl --dev dev.jsonl --base hf:HuggingFaceTB/SmolLM2-135M-Instruct -o my-llmere`;

export function addTrainCommand(program: Command): void {
  trainingCommand(
    program,
    "train",
    "builtin, llmere-small, a folder from ere train, or hf:owner/name: an encoder gives a classifier, a decoder a language model (default: builtin)",
  )
    .description("train a model on labelled documents; run it again to resume")
    .option(
      "--dev <path...>",
      "labelled documents to fit thresholds to (default: a tenth of the input, held out)",
    )
    .option("--dev-split <name>", "only this split of --dev, in the same --fold")
    .option("--python <path>", "a Python that has the trainer (default: one made in the cache)")
    .optionsGroup("Language models at scale:")
    .option("--node-rank <number>", "which node this is; 0 leaves the model folder (default: 0)", parseWhole)
    .addHelpText("after", HELP)
    .action(async (inputs, options) => {
      const { train } = await import("@erekit/experiments");
      const { devSplit: split, fold } = options;
      const readDev = readOptions({
        ...options,
        from: undefined,
        split,
        fold: split === undefined ? undefined : fold,
      });
      const fits = await train(inputs, {
        ...options,
        ...(await renamedOptions(options)),
        read: readOptions(options),
        readDev,
        reporter,
      });
      for (const [task, fit] of Object.entries(fits)) reporter.note(formatFit(task, fit));
      reporter.note(
        options.nodeRank
          ? "Done. Node 0 writes the model."
          : `Done. Use it with: ere extract INPUT --model ${options.output}`,
      );
    });
}
