import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { EreError } from "@erekit/ere-types";
import {
  type BaseReference,
  type ClassifierSettings,
  isModelFolder,
  type LanguageModelSettings,
  type ModelSettings,
  readModelSettings,
} from "@erekit/store";
import { shippedFolder } from "../shipped-folder.ts";

export const DEFAULT_MODEL = "builtin";
export const SHIPPED = [DEFAULT_MODEL, "llmere-small"];

/** A folder from `ere train`: a classifier, or a language model's adapter. */
export interface TunedModel<Settings = ModelSettings> {
  readonly folder: string;
  readonly settings: Settings;
}

export type Adapter = TunedModel<LanguageModelSettings>;

export type FoundModel<Settings = ModelSettings> =
  | { readonly base: BaseReference; readonly tuned?: TunedModel<Settings> }
  | { readonly gguf: string; readonly tuned?: undefined };

export type FoundLanguageModel = FoundModel<LanguageModelSettings>;

export const isClassifier = (tuned: TunedModel | undefined): tuned is TunedModel<ClassifierSettings> =>
  tuned?.settings.kind === "classifier";

const pathOf = (name: string): string => (SHIPPED.includes(name) ? shippedFolder(name) : resolve(name));

export const isTunedModel = (name: string): boolean => isModelFolder(pathOf(name));

/** What a model's name stands for. Nothing is fetched or loaded yet. */
export async function findModel(name: string): Promise<FoundModel> {
  if (name.startsWith("hf:")) return { base: { name } };
  const path = pathOf(name);
  if (isModelFolder(path)) {
    const settings = await readModelSettings(path);
    return { base: settings.base, tuned: { folder: path, settings } };
  }
  if (SHIPPED.includes(name))
    throw new EreError(
      "usage",
      `${path} is missing. Install erekit beside the bundle, or copy its models/${name} there.`,
    );
  if (existsSync(join(path, "config.json"))) return { base: { name: path } };
  if (/\.gguf$/i.test(path) && existsSync(path)) return { gguf: path };
  if (existsSync(join(path, "training"))) {
    throw new EreError(
      "usage",
      `${name} has not finished training. Run the same ere train command to resume it.`,
    );
  }
  throw new EreError(
    "usage",
    `There is no model "${name}". Give ${SHIPPED.join(", ")}, a folder from ere train, hf:owner/name, ` +
      "a Transformers model's folder or a .gguf file.",
  );
}
