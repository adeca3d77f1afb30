import { stat } from "node:fs/promises";
import { EreError, type Reporter } from "@erekit/ere-types";
import {
  type BaseModel,
  cachePath,
  digest,
  ensureFile,
  fetchWeights,
  readJson,
  readSafetensors,
} from "@erekit/store";
import { GGUFValueType } from "@huggingface/gguf";
import * as z from "zod";
import { BLOCK, type GgufEntry, ggufFile, real, text, whole } from "./gguf-file.js";
import { ggufName, ggufRows, headSize, type LlamaConfig, readLlamaConfig } from "./llama-architecture.js";

const tokenizerSchema = z.object({
  added_tokens: z.array(z.object({ id: z.int(), content: z.string() })),
  decoder: z.object({ type: z.string() }).nullable(),
  model: z.object({
    vocab: z.record(z.string(), z.int()),
    merges: z.array(z.union([z.string(), z.array(z.string()).transform((pair) => pair.join(" "))])),
  }),
});

const TOKEN_TYPE = { normal: 1, control: 3, unused: 5 };

/** Throws if the model could be trained but then not run. */
export async function requireConvertible(base: BaseModel): Promise<void> {
  await describeVocabulary(base, await readLlamaConfig(base));
}

/** The path of the model as 8-bit GGUF in the cache, converted on first use. */
export async function convertBase(base: BaseModel, reporter: Reporter): Promise<string> {
  return ensureFile(cachePath("gguf", `${await identify(base)}-q8_0.gguf`), async function* () {
    const config = await readLlamaConfig(base);
    const metadata = { ...describeNetwork(config), ...(await describeVocabulary(base, config)) };
    const tensors = (await Promise.all((await fetchWeights(base)).map(readSafetensors))).flat();
    reporter.note(`Converting ${base.reference.name} for llama.cpp. This happens once.`);
    yield* ggufFile(
      metadata,
      tensors.map((tensor) => ({
        name: ggufName(tensor.name),
        shape: tensor.shape,
        quantized: tensor.shape.length === 2 && (tensor.shape[1] as number) % BLOCK === 0,
        values: () => ggufRows(tensor, config),
      })),
    );
  });
}

/** A commit never changes, but a folder's files may. */
async function identify(base: BaseModel): Promise<string> {
  if (base.reference.revision) return base.reference.revision;
  const paths = [await base.file("config.json"), ...(await fetchWeights(base))];
  const stats = await Promise.all(paths.map((path) => stat(path)));
  return digest(JSON.stringify([paths, stats.map(({ size, ctimeMs }) => [size, ctimeMs])]));
}

function describeNetwork(config: LlamaConfig): Record<string, GgufEntry> {
  return {
    "general.architecture": text("llama"),
    "llama.block_count": whole(config.num_hidden_layers),
    "llama.context_length": whole(config.max_position_embeddings),
    "llama.embedding_length": whole(config.hidden_size),
    "llama.feed_forward_length": whole(config.intermediate_size),
    "llama.vocab_size": whole(config.vocab_size),
    "llama.attention.head_count": whole(config.num_attention_heads),
    "llama.attention.head_count_kv": whole(config.num_key_value_heads ?? config.num_attention_heads),
    "llama.attention.key_length": whole(headSize(config)),
    "llama.attention.value_length": whole(headSize(config)),
    "llama.attention.layer_norm_rms_epsilon": real(config.rms_norm_eps),
    "llama.rope.dimension_count": whole(headSize(config)),
    "llama.rope.freq_base": real(config.rope_theta),
  };
}

/** llama.cpp needs a vocabulary to load. It never splits our text: it is given ids from `tokenizer.json`. */
async function describeVocabulary(base: BaseModel, config: LlamaConfig): Promise<Record<string, GgufEntry>> {
  const { added_tokens, decoder, model } = await readJson(await base.file("tokenizer.json"), tokenizerSchema);
  if (decoder?.type !== "ByteLevel") {
    throw new EreError(
      "usage",
      `${base.reference.name} has no byte-level tokenizer, the only kind that erekit converts.`,
    );
  }
  const tokens = Array.from({ length: config.vocab_size }, (_, id) => `[unused ${id}]`);
  const types = tokens.map(() => TOKEN_TYPE.unused);
  for (const [token, id] of Object.entries(model.vocab)) [tokens[id], types[id]] = [token, TOKEN_TYPE.normal];
  for (const { id, content } of added_tokens) [tokens[id], types[id]] = [content, TOKEN_TYPE.control];
  const { ARRAY, STRING, INT32 } = GGUFValueType;
  return {
    "tokenizer.ggml.model": text("gpt2"),
    "tokenizer.ggml.pre": text("default"),
    "tokenizer.ggml.tokens": { value: tokens, type: ARRAY, subType: STRING },
    "tokenizer.ggml.token_type": { value: types, type: ARRAY, subType: INT32 },
    "tokenizer.ggml.merges": { value: model.merges, type: ARRAY, subType: STRING },
    "tokenizer.ggml.eos_token_id": whole([config.eos_token_id].flat()[0] as number),
  };
}
