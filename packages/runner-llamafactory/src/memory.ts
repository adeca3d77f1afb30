import { type DecoderConfig, layerSides } from "@erekit/store";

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
  const { hidden_size: width, num_hidden_layers: layers, vocab_size: words } = network;
  const sides = layerSides(network);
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
