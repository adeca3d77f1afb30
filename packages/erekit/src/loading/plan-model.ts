import { EreError, type LoadedModel, type ModelInfo, refuseOptions } from "@erekit/ere-types";
import { chooseDecision } from "@erekit/extract";
import { borrowTagger } from "../models/borrow-tagger.ts";
import { describeModel } from "../models/describe-model.ts";
import {
  DEFAULT_MODEL,
  type FoundLanguageModel,
  type FoundModel,
  findModel,
  isClassifier,
  isTunedModel,
} from "../models/find-model.ts";
import { type LanguagePlan, planLanguageModel } from "../models/language/language-plan.ts";
import { loadLanguageModel } from "../models/language/load-language-model.ts";
import { loadClassifierModel } from "../models/load-classifier.ts";
import {
  type Job,
  type ModelOptions,
  refuseAskingOptions,
  refuseLoadingOptions,
  serverSettings,
} from "../models/model-options.ts";

/** A model that was found and checked against its options. Nothing slow has been fetched or loaded. */
export interface ModelPlan extends ModelInfo {
  /** The tasks that it will be asked. */
  readonly tasks: readonly string[];
  /** How it will be asked. A classifier has none. */
  readonly language?: LanguagePlan;
  load(job?: Job): Promise<LoadedModel>;
}

export type PlanSource = string | FoundModel | ModelPlan;

export const isPlan = (source: unknown): source is ModelPlan =>
  typeof source === "object" && source !== null && "load" in source;

/** The one place that tells a classifier from a language model. With no name, a server's only model is meant, or else `builtin`. */
export function planModel(source?: PlanSource, options: ModelOptions = {}): Promise<ModelPlan> {
  return plan(source ?? (options.server === undefined ? DEFAULT_MODEL : undefined), options);
}

/** As `planModel`, for questions that are answered elsewhere. With no name, any chat model is meant. */
export async function planPrompts(
  source?: PlanSource,
  options: ModelOptions = {},
): Promise<ModelPlan & { readonly language: LanguagePlan }> {
  const { language, ...rest } = await plan(source, options);
  if (language) return { ...rest, language };
  throw new EreError(
    "usage",
    "This is a classifier, which is asked no questions. Choose a language model, such as llmere-small.",
  );
}

async function plan(source: PlanSource | undefined, options: ModelOptions): Promise<ModelPlan> {
  if (isPlan(source)) {
    refuseLoadingOptions(options);
    return source;
  }
  if (typeof source === "object" && !("base" in source || "gguf" in source))
    throw new EreError(
      "usage",
      "`model` must be a name, a folder or, to extract with, an object that has a `linker`.",
    );
  const isServed = options.server !== undefined;
  if (!isServed) {
    const settings = { servedAs: options.servedAs, ...serverSettings(options) };
    refuseOptions(settings, "is for a model on a server. Add `server` with its URL, or leave it out.");
  }
  const name = typeof source === "string" && isServed && !isTunedModel(source) ? source : undefined;
  const found =
    typeof source !== "string" ? source : name === undefined ? await findModel(source) : undefined;
  const tuned = found?.tuned;
  if (isServed && found && (!tuned || isClassifier(tuned))) {
    throw new EreError(
      "usage",
      "A server runs language models. Give `model` the server's name for one, or the folder of an adapter.",
    );
  }

  if (!isClassifier(tuned)) {
    const language = await planLanguageModel(found as FoundLanguageModel | undefined, name, options);
    return { ...language.info, language, load: (job) => loadLanguageModel(language, job) };
  }
  const described = await describeModel(tuned.settings, options.scheme);
  const info = { ...described, tasks: chooseDecision(described, options).tasks.map((task) => task.name) };
  refuseAskingOptions(options);
  return {
    ...info,
    load: async () => borrowTagger(await loadClassifierModel(tuned, info, options), options),
  };
}
