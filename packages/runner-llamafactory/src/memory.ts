import type { DecoderConfig } from "@erekit/store";

/** CUDA's own context and kernels, and the allocator's slack. */
const OVERHEAD = 2e9;
/** A weight, its gradient and Adam's two moments, in float32. */
const TRAINED_BYTES = 16;
/** The logits in half and in full precision, and their gradient. */
const LOGIT_BYTES = 10;
/** Four bits, and a share of the block's scale. */
const QUANTIZED_BYTES = 0.55;

/** Bytes on one GPU. Worked out from the network's shape, not measured. */
export interface MemoryNeed {
  readonly weights: number;
  readonly quantizedWeights: number;
  /** All else, with gradient checkpointing. */
  readonly work: number;
}

export function estimateMemory(network: DecoderConfig, rank: number, batchTokens: number): MemoryNeed {
  const {
    hidden_size: width,
    intermediate_size: inner,
    num_hidden_layers: layers,
    vocab_size: words,
  } = network;
  const [queries, keys] = [
    network.num_attention_heads * network.head_dim,
    network.num_key_value_heads * network.head_dim,
  ];
  // Each of a layer's seven matrices has the width on one side, and one of these on the other.
  const sides = 2 * queries + 2 * keys + 3 * inner;
  const linear = layers * width * sides;
  const embeddings = words * width * (network.tie_word_embeddings ? 1 : 2);
  const adapter = layers * rank * (7 * width + sides);
  const tokenBytes = 2 * layers * width + 4 * sides + LOGIT_BYTES * words;
  return {
    weights: 2 * (linear + embeddings),
    quantizedWeights: QUANTIZED_BYTES * linear + 2 * embeddings,
    work: OVERHEAD + TRAINED_BYTES * adapter + batchTokens * tokenBytes,
  };
}
