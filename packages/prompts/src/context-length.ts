import type { ChatEncoder } from "@erekit/ere-types";
import { ANSWER_TOKENS } from "./settings.ts";

/** The most tokens of a prompt that leaves room for an answer. */
export const promptRoom = (contextLength: number): number =>
  contextLength - Math.min(ANSWER_TOKENS, contextLength / 4);

/** The encoder of a model that attends to so many tokens. */
export function withContextLength(
  encoder: Omit<ChatEncoder, "contextLength" | "fits">,
  contextLength: number,
): ChatEncoder {
  const room = promptRoom(contextLength);
  return {
    ...encoder,
    contextLength,
    fits: ({ context, tail }) => encoder.count.context(context) + encoder.count.tail(tail) <= room,
  };
}
