import {
  annotatedTasks,
  EreError,
  type EventDocument,
  type Reporter,
  selectTasks,
  silentReporter,
} from "@erekit/ere-types";
import { type ChatTemplate, createLlmere, type LlmereSettings } from "@erekit/prompts";
import { defaultLearningRate, type Hyperparameters } from "@erekit/runner-llamafactory";
import { type BaseModel, openBaseModel, readModelShape } from "@erekit/store";
import {
  type AskingOptions,
  chooseMethod,
  DEFAULT_SEED,
  findModel,
  loadEncoder,
  type ReadOptions,
  type TunedModel,
} from "erekit";
import type { Course } from "./lessons.js";
import { readLabelled } from "./read-labelled.js";

const DEFAULT_BASE = "hf:HuggingFaceTB/SmolLM2-135M-Instruct";

export interface PrepareOptions extends AskingOptions {
  /** The folder to write. */
  readonly output: string;
  /** As `--base` takes it. A tuned model is trained further. */
  readonly base?: string | undefined;
  readonly epochs?: number | undefined;
  readonly maxSteps?: number | undefined;
  readonly learningRate?: number | undefined;
  readonly rank?: number | undefined;
  readonly read?: ReadOptions | undefined;
  readonly reporter?: Reporter | undefined;
}

/** Every choice about a training run, made and checked before any slow work starts. */
export interface TrainingPlan {
  readonly inputs: readonly string[];
  readonly documents: readonly EventDocument[];
  readonly base: BaseModel;
  readonly width: number;
  readonly parent: TunedModel | undefined;
  readonly course: Course;
  readonly settings: LlmereSettings;
  readonly template: ChatTemplate;
  readonly hyperparameters: Hyperparameters;
  readonly reporter: Reporter;
}

export async function planTraining(
  inputs: readonly string[],
  options: PrepareOptions,
): Promise<TrainingPlan> {
  const { reporter = silentReporter, seed = DEFAULT_SEED, epochs = 3, rank = 16, maxSteps } = options;
  const found = await findModel(options.base ?? DEFAULT_BASE);
  if ("gguf" in found) {
    throw new EreError(
      "usage",
      "A .gguf file cannot be trained. Give the model that it was made from, as hf:owner/name.",
    );
  }
  const parent = found.tuned;
  if (parent && options.rank !== undefined) {
    throw new EreError("usage", "An adapter that is trained further keeps its rank. Leave out --rank.");
  }
  const { scheme, settings } = await chooseMethod(parent?.settings, { ...options, willTrain: true });
  const wanted = selectTasks(scheme, options.tasks);

  const documents = await readLabelled(inputs, { scheme, read: options.read, reporter });
  const annotated = new Set(documents.flatMap((document) => annotatedTasks(document, scheme)));
  const lacking = options.tasks && wanted.find((task) => !annotated.has(task));
  if (lacking)
    throw new EreError("input", `No document is labelled for "${lacking.name}". Take it out of --tasks.`);
  const tasks = wanted.filter((task) => annotated.has(task));
  const known = scheme.tasks.filter(
    (task) => tasks.includes(task) || parent?.settings.tasks.includes(task.name),
  );

  const base = await openBaseModel(found.base, reporter);
  const { encoder, template } = await loadEncoder(base, parent?.settings);
  const { width } = await readModelShape(base);
  const learningRate = options.learningRate ?? defaultLearningRate(width);
  return {
    inputs,
    documents,
    base,
    width,
    parent,
    course: { scheme, tasks, method: createLlmere(scheme, known, settings), encoder },
    settings,
    template,
    hyperparameters: { rank, learningRate, epochs, maxSteps, seed },
    reporter,
  };
}
