import { type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import type { TaskFit } from "@erekit/experiments";
import { withMethodOptions } from "../method-options.js";
import { numberParser, parseCount, seedOption, tasksOption } from "../model-options.js";
import { readingCommand, readOptions, schemeOption } from "../options.js";
import { reporter } from "../terminal-reporter.js";

const parseRate = numberParser("a number between 0 and 1", (value) => value > 0 && value < 1);

const parseNegatives = (written: string): number | "all" =>
  written === "all" ? written : numberParser("a number above 0, or all", (value) => value > 0)(written);
const parseRank = numberParser("a whole number from 0", (value) => value >>> 0 === value);
const parseStage = numberParser("2 or 3", (value) => value === 2 || value === 3) as (
  written: string,
) => 2 | 3;

const trainingCommand = (program: Command, name: string, baseHelp: string) =>
  withMethodOptions(readingCommand(program, name))
    .argument("<input...>", "labelled documents: files, folders, or - for standard input")
    .requiredOption("-o, --output <folder>", "the folder to write")
    .option("--base <model>", baseHelp)
    .addOption(tasksOption("all that the documents label"))
    .addOption(schemeOption())
    .option(
      "--epochs <number>",
      "passes over the documents (default: 3 for a language model, 6 for a classifier)",
      parseCount,
    )
    .option("--max-steps <number>", "train for this many steps instead", parseCount)
    .option("--learning-rate <rate>", "the peak rate (default: by the kind and size of the base)", parseRate)
    .option("--rank <number>", "a language model's LoRA rank (default: 16)", parseCount)
    .option("--max-tokens <number>", "train a language model on this many tokens instead", parseCount)
    .option(
      "--max-length <tokens>",
      "window documents so that no example is longer (default: the base's context)",
      parseCount,
    )
    .option(
      "--negatives <ratio|all>",
      "questions with no answer to keep for each with one (default: the paper's)",
      parseNegatives,
    )
    .option("--set <key=value>", "any LLaMA-Factory key, with a YAML value; may be repeated", addSetting)
    .addOption(seedOption())
    .optionsGroup("Language models at scale:")
    .option("--processes <number>", "on each node, through torchrun (default: one for each GPU)", parseCount)
    .option(
      "--deepspeed <stage>",
      "shard with DeepSpeed's ZeRO stage 2 or 3 (default: 3 if nothing else fits)",
      parseStage,
    )
    .option(
      "--gpu-memory <GB>",
      "of each GPU, to choose bf16 or QLoRA by (default: as found; 40 for prepare)",
      parseCount,
    )
    .option("--nodes <number>", "machines that train together", parseCount)
    .option("--master <host:port>", "where the other nodes reach the first")
    .optionsGroup("Options:");

function addSetting(written: string, earlier: Record<string, string> | undefined): Record<string, string> {
  const [, key, value] = /^\s*(\w+)\s*=(.*)$/s.exec(written) ?? [];
  if (key && value) return { ...earlier, [key]: value };
  throw new InvalidArgumentError("Give key=value, such as lora_dropout=0.05.");
}

/** The options that the library has other names for. */
async function renamedOptions({ maxTokens, set }: { maxTokens?: number; set?: Record<string, string> }) {
  const [{ parseDocument }, { EreError }] = await Promise.all([import("yaml"), import("@erekit/ere-types")]);
  const settings = Object.entries(set ?? {}).map(([key, written]) => {
    const value = parseDocument(written);
    if (value.errors.length > 0)
      throw new EreError("usage", `--set ${key}: ${written} is not YAML. Put it in quotes.`);
    return [key, value.toJS()];
  });
  return { trainingTokens: maxTokens, llamaFactory: set && Object.fromEntries(settings) };
}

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
    .addOption(new Option("--dev-split <name>", "only this split of --dev, in the same --fold"))
    .option("--python <path>", "a Python that has the trainer (default: one made in the cache)")
    .optionsGroup("Language models at scale:")
    .option("--node-rank <number>", "which node this is; 0 leaves the model folder (default: 0)", parseRank)
    .addHelpText(
      "after",
      "\nExamples:\n  ere train corrected.jsonl -o my-model\n  ere train train.jsonl --dev dev.jsonl --base hf:HuggingFaceTB/SmolLM2-135M-Instruct -o my-llmere",
    )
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
      for (const [task, fit] of Object.entries(fits)) reporter.note(describeFit(task, fit));
      reporter.note(
        options.nodeRank
          ? "Done. Node 0 writes the model."
          : `Done. Use it with: ere extract INPUT --model ${options.output}`,
      );
    });
}

export function describeFit(task: string, { threshold, score }: TaskFit): string {
  return score.gold > 0
    ? `${task}: threshold ${threshold}, with F1 ${(100 * score.f1).toFixed(1)} on the dev documents that it was fitted to.`
    : `${task}: the dev documents have no such relation, so no threshold was fitted.`;
}
