import { type Command, InvalidArgumentError } from "@commander-js/extra-typings";
import { schemeOption, seedOption, tasksOption } from "./common.ts";
import { withMethodOptions } from "./method.ts";
import { numberParser, parseCount } from "./parsers.ts";
import { readingCommand } from "./reading.ts";

const parseRate = numberParser("a number between 0 and 1", (value) => value > 0 && value < 1);

const parseNegatives = (written: string): number | "all" =>
  written === "all" ? written : numberParser("a number above 0, or all", (value) => value > 0)(written);
const parseStage = numberParser("2 or 3", (value) => value === 2 || value === 3) as (
  written: string,
) => 2 | 3;

export const trainingCommand = (program: Command, name: string, baseHelp: string) =>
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
    .option(
      "--layers <number>",
      "keep only this many of an encoder's layers, for a smaller classifier",
      parseCount,
    )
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
export async function renamedOptions({
  maxTokens,
  set,
}: {
  maxTokens?: number;
  set?: Record<string, string>;
}) {
  const [{ parseDocument }, { EreError }] = await Promise.all([import("yaml"), import("@erekit/ere-types")]);
  const settings = Object.entries(set ?? {}).map(([key, written]) => {
    const value = parseDocument(written);
    if (value.errors.length > 0)
      throw new EreError("usage", `--set ${key}: ${written} is not YAML. Put it in quotes.`);
    return [key, value.toJS()];
  });
  return { trainingTokens: maxTokens, llamaFactory: set && Object.fromEntries(settings) };
}
