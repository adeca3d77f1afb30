import { stat } from "node:fs/promises";
import { fetchWeights } from "./base-model.ts";
import type { BaseModel } from "./base-reference.ts";
import type { DecoderConfig } from "./decoder-config.ts";
import { digest } from "./digest.ts";
import { type Lora, mergeLora } from "./lora.ts";
import { readSafetensors, type Tensor } from "./safetensors.ts";

/** The tensors that an engine needs, with any adapter added in. */
export async function readDecoderWeights(
  base: BaseModel,
  config: DecoderConfig,
  lora?: Lora,
): Promise<Tensor[]> {
  const stored = await Promise.all((await fetchWeights(base)).map(readSafetensors));
  // Some checkpoints also store what follows from the config, or from the embeddings.
  const isNeeded = ({ name }: Tensor): boolean =>
    !name.endsWith(".inv_freq") && !(config.tie_word_embeddings && name === "lm_head.weight");
  return stored
    .flat()
    .filter(isNeeded)
    .map((weight) => (lora ? mergeLora(weight, lora) : weight));
}

/** A name for a conversion. A commit never changes, but a folder's files may. */
export async function identifyWeights(base: BaseModel): Promise<string> {
  if (base.reference.revision) return base.reference.revision;
  const paths = [await base.file("config.json"), ...(await fetchWeights(base))];
  const stats = await Promise.all(paths.map((path) => stat(path)));
  return digest(JSON.stringify([paths, stats.map(({ size, ctimeMs }) => [size, ctimeMs])]));
}
