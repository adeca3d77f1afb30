import { EreError, type LanguageModel, type Linker, type Tagger } from "@erekit/ere-types";
import { createLanguageLinker, DEFAULT_THRESHOLD, toChance } from "@erekit/extract";
import { createLlmere, type Method } from "@erekit/prompts";
import type { FoundModel } from "./find-model.js";
import { chooseLlmere, DEFAULT_SEED, loadLanguageModel } from "./language-model.js";
import type { ExtractionPlan } from "./plan-extraction.js";

/** A loaded model of either kind. */
export interface Engine extends Linker {
  readonly tagger?: Tagger | undefined;
  close(): Promise<void>;
}

export async function loadEngine(model: FoundModel, plan: ExtractionPlan): Promise<Engine> {
  if (model.tuned?.settings.kind !== "classifier") {
    const method = planMethod(plan);
    const local = await loadLanguageModel(model, plan.reporter);
    return { ...languageLinker(method, local, plan), close: local.close };
  }
  if (plan.layout)
    throw new EreError("usage", "--layout is for language models, and this is a classifier. Leave it out.");
  const { folder, settings } = model.tuned;
  const floors = plan.tasks.map(({ name }) => [
    name,
    toChance(plan.thresholds[name] ?? DEFAULT_THRESHOLD, settings.calibration[name]),
  ]);
  const { loadClassifier } = await import("@erekit/classifier");
  return loadClassifier(folder, settings, { floors: Object.fromEntries(floors) });
}

export function planMethod(plan: ExtractionPlan): Method {
  return createLlmere(plan.scheme, plan.knownTasks, chooseLlmere(plan.model?.tuned, plan));
}

export function languageLinker(
  method: Method,
  model: LanguageModel,
  { seed = DEFAULT_SEED }: ExtractionPlan,
): Linker {
  return createLanguageLinker(method, model, seed);
}
