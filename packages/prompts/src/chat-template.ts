import { type ChatEncoder, EreError, type Tokenizer } from "@erekit/ere-types";
import * as z from "zod";
import { fill } from "./wording.js";

/** The text around each turn, as LLaMA-Factory writes it. Each slot takes `{content}`. */
export const chatTemplateSchema = z.strictObject({
  /** LLaMA-Factory's name for it. */
  name: z.string(),
  system: z.string(),
  user: z.string(),
  assistant: z.string(),
  endOfTurn: z.string(),
});

export type ChatTemplate = Readonly<z.infer<typeof chatTemplateSchema>>;

const CHATML: ChatTemplate = {
  // Of LLaMA-Factory's ChatML templates, the one that adds no system turn of its own.
  name: "smollm",
  system: "<|im_start|>system\n{content}<|im_end|>\n",
  user: "<|im_start|>user\n{content}<|im_end|>\n<|im_start|>assistant\n",
  assistant: "{content}<|im_end|>\n",
  endOfTurn: "<|im_end|>",
};

/** Thirty candidates and a chain for each fit in this many tokens. */
const ANSWER_ROOM = 1024;

/** The template whose control tokens the model's vocabulary has. */
export function chatTemplateFor(tokenizer: Tokenizer, modelName: string): ChatTemplate {
  if (tokenizer.encode(CHATML.endOfTurn).length === 1) return CHATML;
  throw new EreError(
    "usage",
    `${modelName} does not use the ChatML chat format, the only one that erekit knows. ` +
      "Choose a model that does, such as hf:HuggingFaceTB/SmolLM2-135M-Instruct.",
  );
}

export function createChatEncoder(
  tokenizer: Tokenizer,
  template: ChatTemplate,
  contextLength: number,
): ChatEncoder {
  const slot = (pattern: string) => (content: string) => tokenizer.encode(fill(pattern, { content }));
  const tail = slot(template.user);
  const promptRoom = contextLength - Math.min(ANSWER_ROOM, contextLength / 4);

  // Many prompts in a row have one context.
  let last = { text: "", tokens: [] as readonly number[] };
  const context = (text: string): readonly number[] => {
    if (text !== last.text) last = { text, tokens: text === "" ? [] : slot(template.system)(text) };
    return last.tokens;
  };

  return {
    encode: (text) => tokenizer.encode(text),
    context,
    tail,
    answer: slot(template.assistant),
    endOfTurn: tokenizer.encode(template.endOfTurn)[0] as number,
    contextLength,
    fits: (prompt) => context(prompt.context).length + tail(prompt.tail).length <= promptRoom,
  };
}
