import { stat } from "node:fs/promises";
import type { Reporter } from "@erekit/ere-types";
import {
  type BaseModel,
  digest,
  ensureFile,
  fetchWeights,
  type Lora,
  mergeLora,
  readSafetensors,
} from "@erekit/store";
import { cachedGguf } from "./cached-gguf.js";
import { BLOCK, ggufFile, text } from "./gguf-file.js";
import { MERGED_KEY } from "./gguf-traits.js";
import { describeVocabulary } from "./gguf-vocabulary.js";
import {
  describeNetwork,
  ggufName,
  ggufRows,
  readConvertibleConfig,
  ropeTensors,
} from "./llama-architecture.js";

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
  await describeVocabulary(base, await readConvertibleConfig(base));
}

/** The path of the model as 8-bit GGUF in the cache, converted on first use. */
export async function convertBase(base: BaseModel, reporter: Reporter): Promise<string> {
  return ensureFile(cachedGguf(`${await identify(base)}-q8_0`), () => {
    reporter.note(`Converting ${base.reference.name} for llama.cpp. This happens once.`);
    return ggufModel(base);
  });
}

/** The bytes of the model as GGUF. */
export async function* ggufModel(
  base: BaseModel,
  { lora, chatTemplate, quantized = true }: GgufModelOptions = {},
): AsyncIterable<Uint8Array> {
  const config = await readConvertibleConfig(base);
  const metadata = {
    ...describeNetwork(config),
    ...(await describeVocabulary(base, config)),
    ...(chatTemplate && { "tokenizer.chat_template": text(chatTemplate) }),
    ...(lora && { [MERGED_KEY]: text(base.reference.name) }),
  };
  const weights = (await Promise.all((await fetchWeights(base)).map(readSafetensors)))
    .flat()
    // Some checkpoints also store what follows from the config, or from the embeddings.
    .filter(
      ({ name }) => !name.endsWith(".inv_freq") && !(config.tie_word_embeddings && name === "lm_head.weight"),
    );
  const converted = weights.map((weight) => ({
    name: ggufName(weight.name),
    shape: weight.shape,
    quantized: quantized && weight.shape.length === 2 && (weight.shape[1] as number) % BLOCK === 0,
    values: () => ggufRows(lora ? mergeLora(weight, lora) : weight, config),
  }));
  yield* ggufFile(metadata, [...ropeTensors(config), ...converted]);
}

/** A commit never changes, but a folder's files may. */
async function identify(base: BaseModel): Promise<string> {
  if (base.reference.revision) return base.reference.revision;
  const paths = [await base.file("config.json"), ...(await fetchWeights(base))];
  const stats = await Promise.all(paths.map((path) => stat(path)));
  return digest(JSON.stringify([paths, stats.map(({ size, ctimeMs }) => [size, ctimeMs])]));
}
