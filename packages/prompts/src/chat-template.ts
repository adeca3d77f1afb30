import { type ChatEncoder, memoize, type Prompt, type Tokenizer } from "@erekit/ere-types";
import * as z from "zod";
import { withContextLength } from "./context-length.ts";
import { createTokenCounter } from "./count-tokens.ts";
import { encodeContinuation } from "./decoding/spelling.ts";
import { fill } from "./wording.ts";

/** The text around each turn, as LLaMA-Factory writes it. Each slot takes `{content}`. */
export const chatTemplateSchema = z.strictObject({
  /** LLaMA-Factory's name for it. */
  name: z.string(),
  /** The control token that every prompt starts with. */
  start: z.string().optional(),
  system: z.string(),
  /** The system turn of a prompt that has no context. */
  defaultSystem: z.string().optional(),
  /** Whether the system text and the user's are one turn, and so are tokenized as one text. */
  fused: z.boolean().optional(),
  user: z.string(),
  assistant: z.string(),
  endOfTurn: z.string(),
});

export type ChatTemplate = Readonly<z.infer<typeof chatTemplateSchema>>;

/** The whole prompt for an engine that takes text. It has its start token, so the engine must add none. */
export function chatText(template: ChatTemplate, { context, tail }: Prompt): string {
  return (template.start ?? "") + systemTurn(template, context) + fill(template.user, { content: tail });
}

function systemTurn({ system, defaultSystem }: ChatTemplate, context: string): string {
  const content = context || defaultSystem;
  return content ? fill(system, { content }) : "";
}

export function createChatEncoder(
  tokenizer: Tokenizer,
  template: ChatTemplate,
  contextLength: number,
): ChatEncoder {
  const encode = (text: string): readonly number[] => (text ? tokenizer.encode(text) : []);
  const start = encode(template.start ?? "");
  const endOfTurn = encode(template.endOfTurn)[0] as number;
  // LLaMA-Factory tokenizes the text on each side of this token apart, which SentencePiece can tell.
  const encodeTurn = (text: string): readonly number[] =>
    text
      .split(template.endOfTurn)
      .flatMap((part, at) => (at > 0 ? [endOfTurn, ...encode(part)] : encode(part)));
  const encodeOn = encodeContinuation(encode);
  const encodeUser = template.fused ? encodeOn : encodeTurn;

  const lengthOn = (text: string): number => encodeOn(text).length;
  const count = createTokenCounter((text) => encode(text).length, lengthOn);
  const countTurn = (text: string): number =>
    text.split(template.endOfTurn).reduce((total, part) => total + 1 + count(part), -1);
  const countUser = template.fused ? createTokenCounter(lengthOn, lengthOn) : countTurn;

  return withContextLength(
    {
      encode,
      // Many prompts in a row have one context.
      context: memoize((text) => start.concat(encodeTurn(systemTurn(template, text))), 1),
      tail: (content) => encodeUser(fill(template.user, { content })),
      answer: (content) => encodeTurn(fill(template.assistant, { content })),
      count: {
        context: memoize((text) => start.length + countTurn(systemTurn(template, text)), 1),
        tail: (content) => countUser(fill(template.user, { content })),
        answer: (content) => countTurn(fill(template.assistant, { content })),
      },
      endOfTurn,
    },
    contextLength,
  );
}
