import type { Reporter } from "@erekit/ere-types";
import {
  type BaseModel,
  ensureFile,
  identifyWeights,
  type Lora,
  readDecoderWeights,
  readRunnableConfig,
} from "@erekit/store";
import { cachedGguf } from "./cached-gguf.ts";
import { BLOCK, ggufFile, text } from "./gguf-file.ts";
import { MERGED_KEY } from "./gguf-traits.ts";
import { describeVocabulary } from "./gguf-vocabulary.ts";
import { describeNetwork, ggufName, ggufRows, ropeTensors } from "./llama-architecture.ts";

export interface GgufModelOptions {
  /** An adapter to add into the weights. */
  readonly lora?: Lora | undefined;
  /** `false` keeps 32-bit weights. Default: `true`. */
  readonly quantized?: boolean | undefined;
  /** In Jinja, in place of the base model's own. */
  readonly chatTemplate?: string | undefined;
}

/** Throws if the model could be trained but then not run. */
export async function requireConvertible(base: BaseModel): Promise<void> {
  await describeVocabulary(base, await readRunnableConfig(base));
}

/** The path of the model as 8-bit GGUF in the cache, converted on first use. */
export async function convertBase(base: BaseModel, reporter: Reporter): Promise<string> {
  return ensureFile(cachedGguf(`${await identifyWeights(base)}-q8_0`), () => {
    reporter.note(`Converting ${base.reference.name} for llama.cpp. This happens once.`);
    return ggufModel(base);
  });
}

/** The bytes of the model as GGUF. */
export async function* ggufModel(
  base: BaseModel,
  { lora, chatTemplate, quantized = true }: GgufModelOptions = {},
): AsyncIterable<Uint8Array> {
  const config = await readRunnableConfig(base);
  const metadata = {
    ...describeNetwork(config),
    ...(await describeVocabulary(base, config)),
    ...(chatTemplate && { "tokenizer.chat_template": text(chatTemplate) }),
    ...(lora && { [MERGED_KEY]: text(base.reference.name) }),
  };
  const weights = await readDecoderWeights(base, config, lora);
  const converted = weights.map((weight) => ({
    name: ggufName(weight.name),
    shape: weight.shape,
    quantized: quantized && weight.shape.length === 2 && (weight.shape[1] as number) % BLOCK === 0,
    values: () => ggufRows(weight, config),
  }));
  yield* ggufFile(metadata, [...ropeTensors(config), ...converted]);
}
