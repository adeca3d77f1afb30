import { EreError } from "@erekit/ere-types";
import { FAMILIES } from "@erekit/prompts";
import * as z from "zod";
import type { BaseModel } from "./base-reference.ts";
import { readJson } from "./read-json.ts";

const ARCHITECTURES = ["llama", "qwen2", "qwen3", "smollm3"];
/** llama.cpp takes no other. */
const NO_ROPE_INTERVAL = 4;

const ropeSchema = z
  .object({
    rope_type: z.string().optional(),
    type: z.string().optional(),
    rope_theta: z.number().optional(),
    factor: z.number().default(8),
    low_freq_factor: z.number().default(1),
    high_freq_factor: z.number().default(4),
    original_max_position_embeddings: z.int().default(8192),
  })
  .nullish();

const decoderSchema = z
  .object({
    model_type: z.string(),
    hidden_size: z.int(),
    intermediate_size: z.int(),
    num_hidden_layers: z.int(),
    num_attention_heads: z.int(),
    num_key_value_heads: z.int().nullish(),
    head_dim: z.int().nullish(),
    max_position_embeddings: z.int(),
    rms_norm_eps: z.number(),
    rope_theta: z.number().default(10_000),
    rope_scaling: ropeSchema,
    rope_parameters: ropeSchema,
    /** By layer, 0 if it does not rotate its queries and keys. */
    no_rope_layers: z.array(z.int()).nullish(),
    no_rope_layer_interval: z.int().default(NO_ROPE_INTERVAL),
    vocab_size: z.int(),
    tie_word_embeddings: z.boolean().default(false),
    eos_token_id: z.union([z.int().transform((id) => [id]), z.array(z.int())]),
    use_sliding_window: z.literal(false, "erekit does not take sliding-window attention").nullish(),
    quantization_config: z.null("erekit needs the unquantized model, which it quantizes itself").optional(),
  })
  .transform(({ rope_scaling, rope_parameters, ...config }) => {
    // Transformers 5 moved the rotary settings into `rope_parameters`.
    const rope = rope_parameters ?? rope_scaling;
    const ropeType = rope?.rope_type ?? rope?.type ?? "default";
    return {
      ...config,
      num_key_value_heads: config.num_key_value_heads ?? config.num_attention_heads,
      head_dim: config.head_dim ?? config.hidden_size / config.num_attention_heads,
      rope_theta: rope?.rope_theta ?? config.rope_theta,
      ropeScaling: rope && ropeType !== "default" ? { ...rope, type: ropeType } : undefined,
    };
  });

export type DecoderConfig = Readonly<z.infer<typeof decoderSchema>>;

/** Refuses a language model of any other family than ours. */
export async function readDecoderConfig(base: BaseModel): Promise<DecoderConfig> {
  const path = await base.file("config.json");
  const { model_type } = await readJson(path, z.object({ model_type: z.string() }));
  requireKnownArchitecture(model_type, base.reference.name);
  return readJson(path, decoderSchema);
}

/** Refuses, from the config alone, a model that our engines would get wrong. */
export async function readRunnableConfig(base: BaseModel): Promise<DecoderConfig> {
  const config = await readDecoderConfig(base);
  const { no_rope_layers: rotates, no_rope_layer_interval: interval } = config;
  if (
    interval !== NO_ROPE_INTERVAL ||
    rotates?.some((flag, layer) => Boolean(flag) !== usesRope(config, layer))
  ) {
    throw new EreError(
      "usage",
      `${base.reference.name} leaves positions out of other layers than SmolLM3 does, which erekit does not convert. ` +
        "Serve it, and extract with `server`.",
    );
  }
  if (!config.ropeScaling || (config.ropeScaling.type === "llama3" && config.model_type === "llama"))
    return config;
  throw new EreError(
    "usage",
    `${base.reference.name} stretches its positions by "${config.ropeScaling.type}", which erekit does not convert. ` +
      "Choose the model without it, or extract with a .gguf file.",
  );
}

/** Every fourth layer of SmolLM3 sees no positions. */
export const usesRope = ({ model_type }: DecoderConfig, layer: number): boolean =>
  model_type !== "smollm3" || (layer + 1) % NO_ROPE_INTERVAL !== 0;

/** Each of a layer's seven matrices has the model's width on one side. This is the sum of their other sides. */
export function layerSides(config: DecoderConfig): number {
  const heads = config.num_attention_heads + config.num_key_value_heads;
  return 2 * heads * config.head_dim + 3 * config.intermediate_size;
}

/** What each rotation's speed is divided by. Llama 3.1 slows its long ones by `factor` and leaves its short ones. */
export function ropeDivisors({ ropeScaling: rope, rope_theta, head_dim }: DecoderConfig): Float32Array {
  return Float32Array.from({ length: head_dim / 2 }, (_, pair) => {
    if (!rope) return 1;
    const turns =
      rope.original_max_position_embeddings / (2 * Math.PI * rope_theta ** ((2 * pair) / head_dim));
    const ramp = (turns - rope.low_freq_factor) / (rope.high_freq_factor - rope.low_freq_factor);
    const kept = Math.max(0, Math.min(1, ramp));
    return 1 / (kept + (1 - kept) / rope.factor);
  });
}

/** Transformers and llama.cpp have the same names for these. */
export function requireKnownArchitecture(architecture: string, name: string): void {
  if (ARCHITECTURES.includes(architecture)) return;
  throw new EreError(
    "usage",
    `${name} is a "${architecture}" model, and erekit trains and runs only ${FAMILIES}. ` +
      "Choose one of these, or serve it and extract with `server`.",
  );
}
