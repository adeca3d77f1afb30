import {
  annotatedTasks,
  DEFAULT_SEED,
  EreError,
  type Reporter,
  refuseOptions,
  type Scheme,
  selectTasks,
  silentReporter,
  type Task,
} from "@erekit/ere-types";
import type { MethodChoices } from "@erekit/prompts";
import type { ScaleOptions } from "@erekit/runner-llamafactory";
import { type BaseModel, type ModelShape, openBaseModel, readModelShape } from "@erekit/store";
import {
  chooseScheme,
  findModel,
  loadScheme,
  type ReadOptions,
  refuseAskingOptions,
  type TunedModel,
  usualTasks,
} from "erekit";
import { type Labelled, readLabelled } from "./read-labelled.ts";

export interface TrainingOptions extends MethodChoices, ScaleOptions {
  /** The folder to write. */
  readonly output: string;
  /** A model's name or folder. A model from `ere train` is trained further. */
  readonly base?: string | undefined;
  /** Default: all that the documents label. */
  readonly tasks?: readonly string[] | undefined;
  readonly scheme?: string | undefined;
  readonly epochs?: number | undefined;
  readonly maxSteps?: number | undefined;
  readonly learningRate?: number | undefined;
  /** For a classifier: keep only this many of the encoder's layers, from the lowest. Default: all. */
  readonly layers?: number | undefined;
  /** For a language model. */
  readonly rank?: number | undefined;
  /** For a language model: train on this many tokens, in as many passes as that takes, or at most `epochs`. */
  readonly trainingTokens?: number | undefined;
  /** For a language model: any of LLaMA-Factory's keys, laid over the config that erekit writes. */
  readonly llamaFactory?: Record<string, unknown> | undefined;
  /** For a language model: questions with no answer that are kept for each with one. Default: the paper's ratios. */
  readonly negatives?: number | "all" | undefined;
  /** For a language model: documents are windowed so that no example has more tokens. Default: the base's context. */
  readonly maxLength?: number | undefined;
  readonly seed?: number | undefined;
  readonly read?: ReadOptions | undefined;
  readonly reporter?: Reporter | undefined;
}

/** What a training run of either kind starts from, checked before any slow work. */
export interface TrainingPlan {
  readonly inputs: readonly string[];
  readonly options: TrainingOptions;
  readonly documents: readonly Labelled[];
  /** Holds the config, the tokenizer and the weights to start from. */
  readonly base: BaseModel;
  readonly shape: ModelShape;
  readonly parent: TunedModel | undefined;
  readonly scheme: Scheme;
  readonly tasks: readonly Task[];
  /** `tasks`, and those that the parent knew in this scheme. */
  readonly knownTasks: readonly Task[];
  readonly seed: number;
  readonly reporter: Reporter;
}

export async function planTraining(
  inputs: readonly string[],
  options: TrainingOptions,
  defaultBase: string,
): Promise<TrainingPlan> {
  const { reporter = silentReporter, seed = DEFAULT_SEED } = options;
  const found = await findModel(options.base ?? defaultBase);
  if ("gguf" in found) {
    throw new EreError(
      "usage",
      "A .gguf file cannot be trained. Give the model that it was made from, as hf:owner/name.",
    );
  }
  const parent = found.tuned;
  const isClassifier = parent?.settings.kind === "classifier";
  // A classifier can be given new heads; an adapter's scheme is woven into all of it.
  const scheme =
    isClassifier && options.scheme
      ? await loadScheme(options.scheme)
      : await chooseScheme(parent?.settings, options.scheme);
  const wanted = selectTasks(scheme, options.tasks ?? usualTasks(options, scheme));

  // The base comes before the documents, so that a gated or unknown one is refused at once.
  // A classifier's folder holds all its weights, so its first base is not needed again.
  const base = await openBaseModel(isClassifier ? { name: parent.folder } : found.base, reporter);
  const shape = await readModelShape(base);
  if (shape.isDecoder) refuseOptions({ layers: options.layers }, "is for encoders. Leave it out.");
  else refuseLanguageModelOptions(options);

  const documents = await readLabelled(inputs, { scheme, read: options.read, reporter });
  const annotated = new Set(documents.flatMap(({ document }) => annotatedTasks(document, scheme)));
  const lacking = options.tasks && wanted.find((task) => !annotated.has(task));
  if (lacking)
    throw new EreError("input", `No document is labelled for "${lacking.name}". Take it out of \`tasks\`.`);
  const tasks = wanted.filter((task) => annotated.has(task));
  const inherited = parent && keepsScheme(parent, scheme) ? parent.settings.tasks : [];
  const knownTasks = scheme.tasks.filter((task) => tasks.includes(task) || inherited.includes(task.name));

  return { inputs, options, documents, base, shape, parent, scheme, tasks, knownTasks, seed, reporter };
}

function refuseLanguageModelOptions(options: TrainingOptions): void {
  refuseAskingOptions(options);
  const { rank, negatives, maxLength, trainingTokens, llamaFactory = {} } = options;
  const { processes, nodes, nodeRank, master, deepspeed, gpuMemory } = options;
  refuseOptions(
    {
      rank,
      negatives,
      maxLength,
      trainingTokens,
      llamaFactory: Object.keys(llamaFactory)[0],
      processes,
      nodes,
      nodeRank,
      master,
      deepspeed,
      gpuMemory,
    },
    "is for language models, and the base is an encoder. Leave it out, or give a language model as `base`.",
  );
}

/** Whether the parent's heads, thresholds and calibration mean the same in this scheme. */
export function keepsScheme({ settings }: TunedModel, scheme: Scheme): boolean {
  const outline = ({ tasks, rules }: Scheme): string =>
    JSON.stringify([
      tasks.map((task) => [task.name, task.labels.map(({ name }) => name)]),
      rules.symmetric ?? [],
    ]);
  return outline(settings.scheme) === outline(scheme);
}
