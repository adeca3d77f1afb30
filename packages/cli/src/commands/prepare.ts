import type { Command } from "@commander-js/extra-typings";
import { readOptions } from "../options/reading.ts";
import { renamedOptions, trainingCommand } from "../options/training.ts";
import { reporter } from "../print/terminal-reporter.ts";

export function addPrepareCommand(program: Command): void {
  trainingCommand(
    program,
    "prepare",
    "hf:owner/name, or an adapter to train further (default: SmolLM2-135M-Instruct)",
  )
    .description("write labelled documents as LLaMA-Factory training data and config")
    .addHelpText("after", "\nExample:\n  ere prepare train.jsonl --tasks causal -o job")
    .action(async (inputs, options) => {
      const { prepare } = await import("@erekit/experiments");
      const job = await prepare(inputs, {
        ...options,
        ...(await renamedOptions(options)),
        read: readOptions(options),
        reporter,
      });
      const packages = ["llamafactory==0.9.5", ...job.extras].join(" and ");
      reporter.note(
        `To train, with ${packages} installed, run in ${options.output}: python ${job.command.join(" ")}`,
      );
    });
}
