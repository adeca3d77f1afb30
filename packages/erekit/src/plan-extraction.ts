import type { LanguageModel, Reporter } from "@erekit/ere-types";
import type { Decision } from "@erekit/extract";
import { createLlmere, type Method } from "@erekit/prompts";
import { openBaseModel } from "@erekit/store";
import { type FoundModel, findModel } from "./find-model.js";
import { type AskingOptions, chooseMethod, chooseTasks, DEFAULT_SEED, loadEncoder } from "./plan-asking.js";

export interface ExtractOptions extends AskingOptions {
  /** As `--model` takes it. */
  readonly model?: string | FoundModel | undefined;
  /** Replaces the model's own thresholds. */
  readonly minConfidence?: number | undefined;
  readonly reporter?: Reporter | undefined;
}

export interface ExtractionPlan extends Decision {
  readonly model: FoundModel | undefined;
  readonly method: Method;
  readonly seed: number;
}

/** About 6,000 tokens of English, which nearly every current model can take. */
const CHARACTERS_FOR_ANY_MODEL = 24_000;

/** With no model, the questions are those for an untuned model somewhere else. */
export async function planExtraction(options: ExtractOptions): Promise<ExtractionPlan> {
  const { seed = DEFAULT_SEED, minConfidence } = options;
  const model = typeof options.model === "string" ? await findModel(options.model) : options.model;
  const trained = model?.tuned?.settings;
  const { scheme, settings } = await chooseMethod(trained, options);
  const { known, asked: tasks } = chooseTasks(scheme, trained, options.tasks);
  const thresholds =
    minConfidence === undefined
      ? (trained?.thresholds ?? {})
      : Object.fromEntries(tasks.map(({ name }) => [name, minConfidence]));
  return { model, method: createLlmere(scheme, known, settings), scheme, tasks, thresholds, seed };
}

/** What fits a model that runs somewhere else, found without its weights. */
export async function loadFit(
  model: FoundModel | undefined,
  reporter: Reporter,
): Promise<LanguageModel["fits"]> {
  if (!model || "gguf" in model)
    return ({ context, tail }) => context.length + tail.length <= CHARACTERS_FOR_ANY_MODEL;
  const { encoder } = await loadEncoder(await openBaseModel(model.base, reporter), model.tuned?.settings);
  return encoder.fits;
}
