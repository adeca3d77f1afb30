import type { Detokenizer, Tokenizer } from "@erekit/ere-types";

/** `readJson` gives a file of the model's folder, by its name. */
export async function readTokenizer(
  readJson: (name: string) => Promise<object>,
): Promise<Tokenizer & Detokenizer> {
  const { Tokenizer } = await import("@huggingface/tokenizers");
  const tokenizer = new Tokenizer(await readJson("tokenizer.json"), await readJson("tokenizer_config.json"));
  return {
    encode: (text) => tokenizer.encode(text, { add_special_tokens: false }).ids,
    decode: (ids) => tokenizer.decode([...ids], { clean_up_tokenization_spaces: false }),
    frame: tokenizer.encode("").ids,
  };
}
