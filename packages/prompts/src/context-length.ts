import type { ChatEncoder } from "@erekit/ere-types";
import { ANSWER_TOKENS } from "./settings.js";

/** The encoder of a model that attends to so many tokens. A prompt fits if it leaves room for an answer. */
export function withContextLength(
  encoder: Omit<ChatEncoder, "contextLength" | "fits">,
  contextLength: number,
): ChatEncoder {
  const room = contextLength - Math.min(ANSWER_TOKENS, contextLength / 4);
  return {
    ...encoder,
    contextLength,
    fits: ({ context, tail }) => encoder.context(context).length + encoder.tail(tail).length <= room,
  };
}
