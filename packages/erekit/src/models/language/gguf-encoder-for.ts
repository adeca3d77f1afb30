import { chatTemplateFor, createChatEncoder } from "@erekit/prompts";
import type { LocalModelOptions } from "@erekit/runner-llamacpp";

/** How prompts become tokens for a .gguf file, which brings its own tokenizer. */
export async function ggufEncoderFor(path: string): Promise<LocalModelOptions["encoderFor"]> {
  const { readGgufTraits } = await import("@erekit/runner-llamacpp");
  const traits = await readGgufTraits(path);
  return (tokenizer, contextLength) =>
    createChatEncoder(tokenizer, chatTemplateFor(traits, tokenizer), contextLength);
}
