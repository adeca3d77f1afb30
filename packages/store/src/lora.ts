import { join } from "node:path";
import { EreError } from "@erekit/ere-types";
import * as z from "zod";
import { digestFiles } from "./digest.ts";
import { ADAPTER_CONFIG, ADAPTER_WEIGHTS } from "./model-folder.ts";
import { readJson } from "./read-json.ts";
import { readSafetensors, type Tensor } from "./safetensors.ts";

/** An adapter adds `scale` times B A to each weight that it has factors for. */
export interface Lora {
  readonly rank: number;
  readonly scale: number;
  /** By the name of the base model's weight. */
  readonly factors: ReadonlyMap<string, { readonly a: Tensor; readonly b: Tensor }>;
}

const unsupported = { error: "erekit would apply this adapter wrongly. Train it with plain LoRA." };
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

export const digestAdapter = (folder: string): Promise<string> =>
  digestFiles([join(folder, ADAPTER_CONFIG), join(folder, ADAPTER_WEIGHTS)]);

export async function readLora(folder: string): Promise<Lora> {
  const { r, lora_alpha, use_rslora } = await readJson(join(folder, ADAPTER_CONFIG), adapterSchema);
  const tensors = await readSafetensors(join(folder, ADAPTER_WEIGHTS));
  const factors = new Map<string, { a: Tensor; b: Tensor }>();
  for (const { name } of tensors) {
    const [, module] = /^base_model\.model\.(.+)\.lora_[AB]\.weight$/.exec(name) ?? [];
    const [a, b] = ["A", "B"].map((factor) =>
      tensors.find((tensor) => tensor.name === `base_model.model.${module}.lora_${factor}.weight`),
    );
    if (!a || !b) throw new EreError("input", `The adapter's tensor ${name} is not one of two LoRA factors.`);
    factors.set(`${module}.weight`, { a, b });
  }
  return { rank: r, scale: lora_alpha / (use_rslora ? Math.sqrt(r) : r), factors };
}

/** The weight with the adapter added in. */
export function mergeLora(weight: Tensor, { rank, scale, factors }: Lora): Tensor {
  const pair = factors.get(weight.name);
  if (!pair) return weight;
  const [rows = 0, columns = 0] = weight.shape;
  if (pair.b.shape[0] !== rows || pair.a.shape[1] !== columns)
    throw new EreError("input", `The adapter does not fit ${weight.name}: it was trained on another base.`);
  return {
    ...weight,
    async values() {
      const [values, a, b] = await Promise.all([weight.values(), pair.a.values(), pair.b.values()]);
      for (let row = 0; row < rows; row++) {
        for (let inner = 0; inner < rank; inner++) {
          const factor = scale * (b[row * rank + inner] as number);
          for (let to = row * columns, from = inner * columns, end = to + columns; to < end; to++, from++)
            values[to] = (values[to] as number) + factor * (a[from] as number);
        }
      }
      return values;
    },
  };
}
