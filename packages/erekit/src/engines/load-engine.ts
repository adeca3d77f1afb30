import type { Linker, Tagger } from "@erekit/ere-types";
import { DEFAULT_THRESHOLD, toChance } from "@erekit/extract";
import { openWorkCache } from "@erekit/store";
import type { ExtractionPlan } from "../plan/plan-extraction.ts";
import { languageLinker, planMethod } from "../plan/plan-method.ts";
import { cacheClassifier } from "./cache-classifier.ts";
import { identifyModel } from "./identify-model.ts";
import { behindShortlist } from "./load-shortlist.ts";
import { openLanguageModel } from "./open-language-model.ts";

/** A loaded model of either kind. */
export interface Engine extends Linker {
  readonly tagger?: Tagger | undefined;
  /** How many documents it takes to keep it busy. Default: 1. */
  readonly documentsAtOnce?: number;
  close(): Promise<void>;
}

export async function loadEngine(plan: ExtractionPlan): Promise<Engine> {
  const { model, reporter } = plan;
  if (model?.tuned?.settings.kind !== "classifier") {
    const method = await planMethod(plan, { isLocal: !plan.server });
    return behindShortlist(plan, async () => {
      const { documentsAtOnce, close, ...asked } = await openLanguageModel(plan);
      return { ...languageLinker(method, asked, plan), documentsAtOnce, close };
    });
  }
  const { folder, settings } = model.tuned;
  const floors = plan.tasks.map(({ name }) => [
    name,
    toChance(plan.thresholds[name] ?? DEFAULT_THRESHOLD, settings.calibration[name]),
  ]);
  const { loadClassifier } = await import("@erekit/classifier");
  const classifier = await loadClassifier(folder, settings, { floors: Object.fromEntries(floors), reporter });
  const cache = openWorkCache(plan.cache ?? false, reporter);
  return cache
    ? cacheClassifier(classifier, cache, [await identifyModel(model, reporter), floors])
    : classifier;
}
