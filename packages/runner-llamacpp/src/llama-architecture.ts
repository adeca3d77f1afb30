import { EreError } from "@erekit/ere-types";
import { type BaseModel, readJson, type Tensor } from "@erekit/store";
import * as z from "zod";

const configSchema = z.object({
  hidden_size: z.int(),
  intermediate_size: z.int(),
  num_hidden_layers: z.int(),
  num_attention_heads: z.int(),
  num_key_value_heads: z.int().optional(),
  head_dim: z.int().nullish(),
  max_position_embeddings: z.int(),
  rms_norm_eps: z.number(),
  rope_theta: z.number().default(10_000),
  vocab_size: z.int(),
  eos_token_id: z.union([z.int(), z.tuple([z.int()], z.int())]),
});

const ropeSchema = z
  .object({ rope_type: z.string().optional(), rope_theta: z.number().optional() })
  .nullish();

export type LlamaConfig = z.infer<typeof configSchema>;

/** Refuses, from the config alone, a model that the conversion would get wrong. */
export async function readLlamaConfig(base: BaseModel): Promise<LlamaConfig> {
  const path = await base.file("config.json");
  // Transformers 5 moved the rotary settings into `rope_parameters`.
  const { model_type, rope_scaling, rope_parameters } = await readJson(
    path,
    z.object({ model_type: z.string(), rope_scaling: ropeSchema, rope_parameters: ropeSchema }),
  );
  const rope = rope_parameters ?? rope_scaling;
  if (model_type !== "llama" || (rope && rope.rope_type !== "default")) {
    const kind = model_type === "llama" ? "scales its rotary positions" : `is a "${model_type}" model`;
    throw new EreError(
      "usage",
      `${base.reference.name} ${kind}, and erekit converts only plain Llama models, such as SmolLM2. ` +
        "Choose one of those, or extract with a .gguf file.",
    );
  }
  const config = await readJson(path, configSchema);
  return { ...config, rope_theta: rope?.rope_theta ?? config.rope_theta };
}

export function headSize(config: LlamaConfig): number {
  return config.head_dim ?? config.hidden_size / config.num_attention_heads;
}

const NAMES: Readonly<Record<string, string>> = {
  "model.embed_tokens": "token_embd",
  "model.norm": "output_norm",
  lm_head: "output",
  input_layernorm: "attn_norm",
  "self_attn.q_proj": "attn_q",
  "self_attn.k_proj": "attn_k",
  "self_attn.v_proj": "attn_v",
  "self_attn.o_proj": "attn_output",
  post_attention_layernorm: "ffn_norm",
  "mlp.gate_proj": "ffn_gate",
  "mlp.up_proj": "ffn_up",
  "mlp.down_proj": "ffn_down",
};

/** llama.cpp's name for one of Transformers' weights. */
export function ggufName(name: string): string {
  const [, layer, part = ""] = /^(?:model\.layers\.(\d+)\.)?(.+)\.weight$/.exec(name) ?? [];
  const renamed = NAMES[part];
  if (!renamed) throw new EreError("input", `The tensor ${name} has no place in a plain Llama model.`);
  return `${layer === undefined ? "" : `blk.${layer}.`}${renamed}.weight`;
}

/**
 * A weight's rows in llama.cpp's order. Transformers rotates the first half of each query and key head
 * against the second half; llama.cpp rotates neighbours.
 */
export async function ggufRows(tensor: Tensor, config: LlamaConfig): Promise<Float32Array> {
  const values = await tensor.values();
  if (!/\.[qk]_proj\./.test(tensor.name)) return values;
  const [rows = 0, columns = 0] = tensor.shape;
  const head = headSize(config);
  const interleaved = new Float32Array(values.length);
  for (let row = 0; row < rows; row++) {
    const within = row % head;
    const from = row - within + (within >> 1) + (within % 2) * (head / 2);
    interleaved.set(values.subarray(from * columns, (from + 1) * columns), row * columns);
  }
  return interleaved;
}
