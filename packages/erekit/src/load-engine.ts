import type { Linker, Tagger } from "@erekit/ere-types";
import { DEFAULT_THRESHOLD, toChance } from "@erekit/extract";
import type { FoundModel } from "./find-model.js";
import { loadLanguageModel } from "./language-model.js";
import { addShortlist } from "./load-shortlist.js";
import type { ExtractionPlan } from "./plan-extraction.js";
import { languageLinker, planMethod } from "./plan-method.js";

/** A loaded model of either kind. */
export interface Engine extends Linker {
  readonly tagger?: Tagger | undefined;
  close(): Promise<void>;
}

export async function loadEngine(model: FoundModel, plan: ExtractionPlan): Promise<Engine> {
  if (model.tuned?.settings.kind !== "classifier") {
    const method = await planMethod(plan);
    const local = await loadLanguageModel(model, plan.reporter);
    return addShortlist({ ...languageLinker(method, local, plan), close: local.close }, plan);
  }
  const { folder, settings } = model.tuned;
  const floors = plan.tasks.map(({ name }) => [
    name,
    toChance(plan.thresholds[name] ?? DEFAULT_THRESHOLD, settings.calibration[name]),
  ]);
  const { loadClassifier } = await import("@erekit/classifier");
  return loadClassifier(folder, settings, { floors: Object.fromEntries(floors) });
}
