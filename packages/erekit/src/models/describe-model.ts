import { EreError, type ModelInfo, type Scheme } from "@erekit/ere-types";
import { fingerprint, type ModelSettings } from "@erekit/store";
import { loadScheme } from "../input/load-scheme.ts";
import { DEFAULT_MODEL, findModel, isTunedModel } from "./find-model.ts";

/** What a trained model's folder says of it. */
export async function describeModel(settings: ModelSettings, scheme: string | undefined): Promise<ModelInfo> {
  const { tasks, thresholds, calibration, base } = settings;
  const seen = new Set(settings.fingerprints);
  const builtin = isTunedModel(DEFAULT_MODEL) ? await findModel(DEFAULT_MODEL) : undefined;
  return {
    scheme: await chooseScheme(settings, scheme),
    tasks,
    thresholds,
    calibration,
    corpusFit: settings.kind === "classifier" ? settings.corpusFit : undefined,
    englishOnly: base.name === builtin?.tuned?.settings.base.name ? "model" : undefined,
    wasTrainedOn: (text) => seen.has(fingerprint(text)),
  };
}

/** A trained model speaks its own scheme, so an option that names another is a mistake. */
export async function chooseScheme(
  trained: ModelSettings | undefined,
  name: string | undefined,
): Promise<Scheme> {
  if (trained && name === undefined) return trained.scheme;
  const named = await loadScheme(name);
  if (!trained) return named;
  if (named.name === trained.scheme.name) return trained.scheme;
  throw new EreError(
    "usage",
    `The model was trained with the scheme "${trained.scheme.name}", not "${named.name}". Leave out \`scheme\`.`,
  );
}
