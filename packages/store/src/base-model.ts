import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { type Detokenizer, EreError, type Reporter, type Tokenizer } from "@erekit/ere-types";
import * as z from "zod";
import type { BaseModel, BaseReference } from "./base-reference.ts";
import { openHubModel } from "./hub-model.ts";
import { readJson } from "./read-json.ts";
import { readTokenizer } from "./read-tokenizer.ts";

const WEIGHTS = "model.safetensors";
const WEIGHTS_INDEX = `${WEIGHTS}.index.json`;

export async function openBaseModel(reference: BaseReference, reporter: Reporter): Promise<BaseModel> {
  if (reference.name.startsWith("hf:")) return openHubModel(reference, reporter);
  const folder = resolve(reference.name);
  if (!existsSync(join(folder, "config.json"))) {
    throw new EreError("input", `The base model ${folder} is missing: there is no config.json in it.`);
  }
  return {
    reference: { name: folder },
    folder,
    files: await readdir(folder),
    file: async (name) => join(folder, name),
  };
}

export async function fetchWeights(base: BaseModel): Promise<string[]> {
  const names = await listWeights(base);
  if (names.length === 0) {
    throw new EreError("input", `${base.reference.name} has no model.safetensors. Choose a model that does.`);
  }
  const paths: string[] = [];
  for (const name of names) paths.push(await base.file(name));
  return paths;
}

/** A repository may hold its weights twice, cut up in two ways, and then only the index says which count. */
async function listWeights(base: BaseModel): Promise<string[]> {
  if (base.files.includes(WEIGHTS)) return [WEIGHTS];
  if (!base.files.includes(WEIGHTS_INDEX)) return [];
  const index = z.object({ weight_map: z.record(z.string(), z.string().regex(/^[^/\\]+$/)) });
  const { weight_map } = await readJson(await base.file(WEIGHTS_INDEX), index);
  return [...new Set(Object.values(weight_map))].sort();
}

/** Whether a file is one of the small ones that Transformers reads: configs, the tokenizer, the index of weights. */
export const isModelDescription = (name: string): boolean => /^[^.].*\.(json|txt|jinja)$/.test(name);

/** Fetches all that Transformers reads, and gives the folder. */
export async function fetchWholeModel(base: BaseModel): Promise<string> {
  for (const name of base.files.filter(isModelDescription)) await base.file(name);
  await fetchWeights(base);
  return base.folder;
}

export function loadTokenizer(base: BaseModel): Promise<Tokenizer & Detokenizer> {
  return readTokenizer(async (name) => readJson(await base.file(name), z.looseObject({})));
}
