import { type ChatEncoder, EreError, type Speller } from "@erekit/ere-types";
import { type ChatTemplate, chatTemplateFor, createChatEncoder } from "@erekit/prompts";
import type { LocalModelOptions } from "@erekit/runner-llamacpp";
import { type BaseModel, loadTokenizer, readChatTraits, readModelShape } from "@erekit/store";
import type { Adapter } from "../find-model.ts";

/** Needs the base model's tokenizer and config, but not its weights. */
export async function loadChatEncoder(
  base: BaseModel,
  tuned: Adapter | undefined,
): Promise<{ encoder: ChatEncoder; speller: Speller; template: ChatTemplate }> {
  const { contextLength, isDecoder } = await readModelShape(base);
  if (!isDecoder) {
    throw new EreError(
      "usage",
      `${base.reference.name} is an encoder, not a language model. Give it to ere train --base to make a classifier of it.`,
    );
  }
  const tokenizer = await loadTokenizer(base);
  const template = tuned?.settings.template ?? chatTemplateFor(await readChatTraits(base), tokenizer);
  return { encoder: createChatEncoder(tokenizer, template, contextLength), speller: tokenizer, template };
}

/** How prompts become tokens for a .gguf file, which brings its own tokenizer. */
export async function ggufEncoderFor(path: string): Promise<LocalModelOptions["encoderFor"]> {
  const { readGgufTraits } = await import("@erekit/runner-llamacpp");
  const traits = await readGgufTraits(path);
  return (tokenizer, contextLength) =>
    createChatEncoder(tokenizer, chatTemplateFor(traits, tokenizer), contextLength);
}
