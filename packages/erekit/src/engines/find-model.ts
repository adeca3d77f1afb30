import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { EreError } from "@erekit/ere-types";
import { type BaseReference, isModelFolder, type ModelSettings, readModelSettings } from "@erekit/store";
import { shippedFolder } from "../shipped-folder.ts";

export const DEFAULT_MODEL = "builtin";
export const SHIPPED = [DEFAULT_MODEL, "llmere-small"];

/** A folder from `ere train`: a classifier, or a language model's adapter. */
export interface TunedModel {
  readonly folder: string;
  readonly settings: ModelSettings;
}

export type FoundModel =
  | { readonly base: BaseReference; readonly tuned?: TunedModel }
  | { readonly gguf: string; readonly tuned?: undefined };

const pathOf = (name: string): string => (SHIPPED.includes(name) ? shippedFolder(name) : resolve(name));

export const isTunedModel = (name: string): boolean => isModelFolder(pathOf(name));

/** What a value of `--model` or `--base` stands for. Nothing is fetched or loaded yet. */
export async function findModel(name: string): Promise<FoundModel> {
  if (name.startsWith("hf:")) return { base: { name } };
  const path = pathOf(name);
  if (isModelFolder(path)) {
    const settings = await readModelSettings(path);
    return { base: settings.base, tuned: { folder: path, settings } };
  }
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
