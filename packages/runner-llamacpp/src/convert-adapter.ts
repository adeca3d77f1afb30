import { join } from "node:path";
import { EreError } from "@erekit/ere-types";
import {
  ADAPTER_CONFIG,
  ADAPTER_WEIGHTS,
  type BaseModel,
  cachePath,
  digestFiles,
  ensureFile,
  readJson,
  readSafetensors,
  type Tensor,
} from "@erekit/store";
import * as z from "zod";
import { type GgufTensor, ggufFile, real, text } from "./gguf-file.js";
import { ggufName, ggufRows, type LlamaConfig, readLlamaConfig } from "./llama-architecture.js";

const unsupported = { error: "llama.cpp would apply this adapter wrongly. Train it with plain LoRA." };
const noPattern = z.strictObject({}, unsupported).nullish();

const adapterSchema = z.object({
  peft_type: z.literal("LORA", unsupported),
  r: z.int(),
  lora_alpha: z.number(),
  use_rslora: z.boolean().optional(),
  use_dora: z.literal(false, unsupported).optional(),
  modules_to_save: z.null(unsupported).optional(),
  rank_pattern: noPattern,
  alpha_pattern: noPattern,
});

/** The path of a PEFT adapter as GGUF in the cache, converted on first use. */
export async function convertAdapter(folder: string, base: BaseModel): Promise<string> {
  const [configPath, weightsPath] = [join(folder, ADAPTER_CONFIG), join(folder, ADAPTER_WEIGHTS)];
  const { r, lora_alpha, use_rslora } = await readJson(configPath, adapterSchema);
  return ensureFile(
    cachePath("gguf", `${await digestFiles([configPath, weightsPath])}-lora.gguf`),
    async function* () {
      const config = await readLlamaConfig(base);
      const metadata = {
        "general.architecture": text("llama"),
        "general.type": text("adapter"),
        "adapter.type": text("lora"),
        // llama.cpp always divides alpha by the rank, where rsLoRA divides it by the rank's root.
        "adapter.lora.alpha": real(use_rslora ? lora_alpha * Math.sqrt(r) : lora_alpha),
      };
      const tensors = await readSafetensors(weightsPath);
      yield* ggufFile(
        metadata,
        tensors.map((tensor) => convertFactor(tensor, config)),
      );
    },
  );
}

function convertFactor(tensor: Tensor, config: LlamaConfig): GgufTensor {
  const [, module, factor] = /^base_model\.model\.(.+)\.lora_([AB])\.weight$/.exec(tensor.name) ?? [];
  if (!factor) throw new EreError("input", `The adapter's tensor ${tensor.name} is not a LoRA factor.`);
  return {
    name: `${ggufName(`${module}.weight`)}.lora_${factor.toLowerCase()}`,
    shape: tensor.shape,
    quantized: false,
    // B has the rows of the weight that it adds to.
    values: () => (factor === "B" ? ggufRows(tensor, config) : tensor.values()),
  };
}
