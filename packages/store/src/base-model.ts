import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { EreError, type Reporter, type Speller, type Tokenizer } from "@erekit/ere-types";
import * as z from "zod";
import { openHubModel } from "./hub-model.js";
import { readJson } from "./read-json.js";

export interface BaseReference {
  /** `hf:owner/name`, or a folder. */
  readonly name: string;
  /** A commit, for a model on Hugging Face. */
  readonly revision?: string | undefined;
}

/** A pretrained model in Hugging Face's layout, whose files are fetched when they are first needed. */
export interface BaseModel {
  readonly reference: BaseReference;
  readonly folder: string;
  readonly files: readonly string[];
  /** The path of one of its files, once that is on this machine. */
  file(name: string): Promise<string>;
}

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
  const names = base.files.filter((name) => /^model.*\.safetensors$/.test(name)).sort();
  if (names.length === 0) {
    throw new EreError("input", `${base.reference.name} has no model.safetensors. Choose a model that does.`);
  }
  const paths: string[] = [];
  for (const name of names) paths.push(await base.file(name));
  return paths;
}

/** Fetches all that Transformers reads, and gives the folder. */
export async function fetchWholeModel(base: BaseModel): Promise<string> {
  for (const name of base.files) if (/\.(json|txt|jinja)$/.test(name)) await base.file(name);
  await fetchWeights(base);
  return base.folder;
}

export async function loadTokenizer(base: BaseModel): Promise<Tokenizer & Speller> {
  const { Tokenizer } = await import("@huggingface/tokenizers");
  const tokenizer = new Tokenizer(
    await readJson(await base.file("tokenizer.json"), z.looseObject({})),
    await readJson(await base.file("tokenizer_config.json"), z.looseObject({})),
  );
  return {
    encode: (text) => tokenizer.encode(text, { add_special_tokens: false }).ids,
    decode: (ids) => tokenizer.decode([...ids], { clean_up_tokenization_spaces: false }),
    frame: tokenizer.encode("").ids,
  };
}

export interface ModelShape {
  readonly isDecoder: boolean;
  readonly contextLength: number;
  readonly width: number;
}

const configSchema = z.object({
  architectures: z.array(z.string()).default([]),
  is_encoder_decoder: z.literal(false, "erekit takes an encoder or a decoder, not both in one").optional(),
  max_position_embeddings: z.int(),
  hidden_size: z.int().default(0),
});

export async function readModelShape(base: BaseModel): Promise<ModelShape> {
  const config = await readJson(await base.file("config.json"), configSchema);
  return {
    isDecoder: config.architectures.some((name) => /ForCausalLM$|LMHeadModel$/.test(name)),
    contextLength: config.max_position_embeddings,
    width: config.hidden_size,
  };
}
