import { EreError } from "@erekit/ere-types";
import { type DecoderConfig, ropeDivisors, type Tensor } from "@erekit/store";
import { type GgufEntry, type GgufTensor, real, text, whole } from "./gguf-file.ts";

export function describeNetwork(config: DecoderConfig): Record<string, GgufEntry> {
  const entries = Object.entries({
    block_count: whole(config.num_hidden_layers),
    context_length: whole(config.max_position_embeddings),
    embedding_length: whole(config.hidden_size),
    feed_forward_length: whole(config.intermediate_size),
    vocab_size: whole(config.vocab_size),
    "attention.head_count": whole(config.num_attention_heads),
    "attention.head_count_kv": whole(config.num_key_value_heads),
    "attention.key_length": whole(config.head_dim),
    "attention.value_length": whole(config.head_dim),
    "attention.layer_norm_rms_epsilon": real(config.rms_norm_eps),
    "rope.dimension_count": whole(config.head_dim),
    "rope.freq_base": real(config.rope_theta),
  });
  return {
    "general.architecture": text(config.model_type),
    ...Object.fromEntries(entries.map(([key, entry]) => [`${config.model_type}.${key}`, entry])),
  };
}

export function ropeTensors(config: DecoderConfig): GgufTensor[] {
  if (!config.ropeScaling) return [];
  const divisors = ropeDivisors(config);
  return [
    { name: "rope_freqs.weight", shape: [divisors.length], quantized: false, values: async () => divisors },
  ];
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
  "self_attn.q_norm": "attn_q_norm",
  "self_attn.k_norm": "attn_k_norm",
  post_attention_layernorm: "ffn_norm",
  "mlp.gate_proj": "ffn_gate",
  "mlp.up_proj": "ffn_up",
  "mlp.down_proj": "ffn_down",
};

/** llama.cpp's name for one of Transformers' weights. */
export function ggufName(name: string): string {
  const [, layer, part = "", kind] = /^(?:model\.layers\.(\d+)\.)?(.+)\.(weight|bias)$/.exec(name) ?? [];
  const renamed = NAMES[part];
  if (!renamed) throw new EreError("input", `The tensor ${name} has no place in a Llama or Qwen model.`);
  return `${layer === undefined ? "" : `blk.${layer}.`}${renamed}.${kind}`;
}

/**
 * A weight's rows in llama.cpp's order. Transformers rotates the first half of each query and key head
 * against the second half. llama.cpp does so too for Qwen, but for the others it rotates neighbours.
 */
export async function ggufRows(tensor: Tensor, config: DecoderConfig): Promise<Float32Array> {
  const values = await tensor.values();
  if (config.model_type.startsWith("qwen") || !/\.[qk]_proj\./.test(tensor.name)) return values;
  const [rows = 0, columns = 1] = tensor.shape;
  const head = config.head_dim;
  const interleaved = new Float32Array(values.length);
  for (let row = 0; row < rows; row++) {
    const within = row % head;
    const from = row - within + (within >> 1) + (within % 2) * (head / 2);
    interleaved.set(values.subarray(from * columns, (from + 1) * columns), row * columns);
  }
  return interleaved;
}
