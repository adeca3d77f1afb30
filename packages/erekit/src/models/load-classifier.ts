import { type Model, type ModelInfo, silentReporter } from "@erekit/ere-types";
import { type ClassifierSettings, openWorkCache } from "@erekit/store";
import { cacheClassifier } from "./cache-classifier.ts";
import type { TunedModel } from "./find-model.ts";
import { identifyClassifier } from "./identify-model.ts";
import type { ModelOptions } from "./model-options.ts";

export async function loadClassifierModel(
  tuned: TunedModel<ClassifierSettings>,
  info: ModelInfo,
  { cache: where = false, reporter = silentReporter }: ModelOptions,
): Promise<Model> {
  const { loadClassifier } = await import("@erekit/classifier");
  const { fits, link, ...rest } = await loadClassifier(tuned.folder, tuned.settings, { reporter });
  const model = { ...info, ...rest, linker: { fits, link } };
  const cache = openWorkCache(where, reporter);
  return cache ? cacheClassifier(model, cache, await identifyClassifier(tuned)) : model;
}
