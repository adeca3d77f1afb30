import { EreError } from "@erekit/ere-types";
import { type BaseModel, type DecoderConfig, readChatTraits, readJson } from "@erekit/store";
import { GGUFValueType } from "@huggingface/gguf";
import * as z from "zod";
import { type GgufEntry, text, whole } from "./gguf-file.ts";

const tokenizerSchema = z.object({
  added_tokens: z.array(z.object({ id: z.int(), content: z.string(), special: z.boolean() })),
  pre_tokenizer: z.unknown(),
  model: z.object({
    byte_fallback: z.boolean().optional(),
    vocab: z.record(z.string(), z.int()),
    merges: z.array(z.union([z.string(), z.array(z.string()).transform((pair) => pair.join(" "))])),
  }),
});

const TOKEN_TYPE = { normal: 1, control: 3, added: 4, unused: 5, byte: 6 };
const { ARRAY, BOOL, FLOAT32, INT32, STRING } = GGUFValueType;

/** llama.cpp's names for the ways to cut text into words, each known by something in `tokenizer.json`. */
const WORD_SPLITTERS = [
  ["llama-bpe", "p{N}{1,3}"],
  ["qwen2", "p{N}|"],
  ["smollm", '"Digits"'],
  ["gpt-2", '"ByteLevel"'],
] as const;

/** The tokenizer as llama.cpp takes it, so that a server which is sent text sees the tokens of training. */
export async function describeVocabulary(
  base: BaseModel,
  config: DecoderConfig,
): Promise<Record<string, GgufEntry>> {
  const { added_tokens, pre_tokenizer, model } = await readJson(
    await base.file("tokenizer.json"),
    tokenizerSchema,
  );
  const tokens = Array.from({ length: config.vocab_size }, (_, id) => `[unused ${id}]`);
  const types = tokens.map(() => TOKEN_TYPE.unused);
  for (const [token, id] of Object.entries(model.vocab)) {
    const isByte = model.byte_fallback && /^<0x[0-9A-F]{2}>$/.test(token);
    [tokens[id], types[id]] = [token, isByte ? TOKEN_TYPE.byte : TOKEN_TYPE.normal];
  }
  for (const { id, content, special } of added_tokens)
    [tokens[id], types[id]] = [content, special ? TOKEN_TYPE.control : TOKEN_TYPE.added];
  // A token past the last embedding, such as an added pad token, could not be read.
  tokens.length = types.length = config.vocab_size;

  const { jinja, startToken = "", endToken = "" } = await readChatTraits(base);
  const [start, end] = [tokens.indexOf(startToken), tokens.indexOf(endToken)];
  return {
    ...(model.byte_fallback
      ? describeSentencePiece(tokens, model.merges)
      : describeBytePairs(base, pre_tokenizer, model.merges)),
    "tokenizer.ggml.tokens": { value: tokens, type: ARRAY, subType: STRING },
    "tokenizer.ggml.token_type": { value: types, type: ARRAY, subType: INT32 },
    ...(start >= 0 && { "tokenizer.ggml.bos_token_id": whole(start) }),
    "tokenizer.ggml.eos_token_id": whole(end >= 0 ? end : (config.eos_token_id[0] as number)),
    // The chat template spells the start token where there is one.
    "tokenizer.ggml.add_bos_token": { value: false, type: BOOL },
    ...(jinja && { "tokenizer.chat_template": text(jinja) }),
  };
}

/** llama.cpp joins first the pieces whose result scores highest, so an earlier merge gets a higher score. */
function describeSentencePiece(
  tokens: readonly string[],
  merges: readonly string[],
): Record<string, GgufEntry> {
  const ranks = new Map(merges.map((merge, rank) => [merge.replace(" ", ""), rank] as const).reverse());
  const scores = tokens.map((token) => -(ranks.get(token) ?? merges.length));
  return {
    "tokenizer.ggml.model": text("llama"),
    "tokenizer.ggml.scores": { value: scores, type: ARRAY, subType: FLOAT32 },
  };
}

function describeBytePairs(
  base: BaseModel,
  preTokenizer: unknown,
  merges: string[],
): Record<string, GgufEntry> {
  const [splitter] =
    WORD_SPLITTERS.find(([, sign]) => JSON.stringify(preTokenizer ?? null).includes(sign)) ?? [];
  if (!splitter)
    throw new EreError(
      "usage",
      `${base.reference.name} has a kind of tokenizer that erekit does not convert.`,
    );
  return {
    "tokenizer.ggml.model": text("gpt2"),
    "tokenizer.ggml.pre": text(splitter),
    "tokenizer.ggml.merges": { value: merges, type: ARRAY, subType: STRING },
  };
}
