import * as z from "zod";
import type { BaseModel } from "./base-reference.ts";
import { readDecoderConfig } from "./decoder-config.ts";
import { readJson } from "./read-json.ts";

export interface ModelShape {
  readonly isDecoder: boolean;
  readonly contextLength: number;
  readonly width: number;
  /** Of an encoder. */
  readonly layers?: number | undefined;
}

const kindSchema = z.object({
  architectures: z.array(z.string()).default([]),
  is_encoder_decoder: z.literal(false, "erekit takes an encoder or a decoder, not both in one").optional(),
});
const encoderSchema = z.object({
  max_position_embeddings: z.int(),
  hidden_size: z.int().default(0),
  num_hidden_layers: z.int().optional(),
  n_layers: z.int().optional(),
});

export async function readModelShape(base: BaseModel): Promise<ModelShape> {
  const path = await base.file("config.json");
  const { architectures } = await readJson(path, kindSchema);
  const isDecoder = architectures.some((name) => /(CausalLM|LMHeadModel|ConditionalGeneration)$/.test(name));
  const encoder = isDecoder ? undefined : await readJson(path, encoderSchema);
  const config = encoder ?? (await readDecoderConfig(base));
  const layers = encoder?.num_hidden_layers ?? encoder?.n_layers;
  return { isDecoder, contextLength: config.max_position_embeddings, width: config.hidden_size, layers };
}
