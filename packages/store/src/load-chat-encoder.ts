import { type ChatEncoder, type Detokenizer, EreError } from "@erekit/ere-types";
import { type ChatTemplate, chatTemplateFor, createChatEncoder, trainableTemplate } from "@erekit/prompts";
import { loadTokenizer } from "./base-model.ts";
import type { BaseModel } from "./base-reference.ts";
import { readChatTraits } from "./chat-traits.ts";
import type { LanguageModelSettings } from "./model-settings.ts";
import { readModelShape } from "./model-shape.ts";

/** Needs the base model's tokenizer and config, but not its weights. */
export async function loadChatEncoder(
  base: BaseModel,
  tuned?: { readonly settings: LanguageModelSettings },
  { willTrain = false } = {},
): Promise<{ encoder: ChatEncoder; speller: Detokenizer; template: ChatTemplate }> {
  const { contextLength, isDecoder } = await readModelShape(base);
  if (!isDecoder) {
    throw new EreError(
      "usage",
      `${base.reference.name} is an encoder, not a language model. Give it to ere train --base to make a classifier of it.`,
    );
  }
  const tokenizer = await loadTokenizer(base);
  const own = tuned?.settings.template ?? chatTemplateFor(await readChatTraits(base), tokenizer);
  const template = willTrain ? trainableTemplate(own) : own;
  return { encoder: createChatEncoder(tokenizer, template, contextLength), speller: tokenizer, template };
}
