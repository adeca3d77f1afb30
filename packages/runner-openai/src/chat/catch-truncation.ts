import { ContextOverflow } from "@erekit/ere-types";
import type { ChatCall, Written } from "../dialects/dialect.ts";
import { estimateTokens } from "../estimate.ts";
import { endWith } from "./constraints.ts";

type Chat = (call: ChatCall) => Promise<Written>;

/** No context is this small, so such a count is of a short prompt, or is a placeholder. */
const LEAST_CONTEXT = 200;
/** Below this share of our estimate, a count is suspect. */
const LEAST_SHARE = 0.7;
const PADDING = " and".repeat(16);

/**
 * We lack the model's tokenizer, so a count alone proves nothing. But a server that truncates counts the same
 * for a longer prompt. That is tried when a count is the highest yet or seems too low, and once for each count.
 */
export function catchTruncation(chat: Chat): Chat {
  const sound = new Set<number>();
  let highest = 0;

  return async (call) => {
    const written = await chat(call);
    const { promptTokens: count = 0 } = written;
    const expected = call.messages.reduce((sum, { content }) => sum + estimateTokens(content), 0);
    if (count < LEAST_CONTEXT || sound.has(count) || (count <= highest && count >= LEAST_SHARE * expected))
      return written;

    const padded = await chat({ ...call, messages: endWith(call.messages, PADDING), maxTokens: 16 }).catch(
      (error) => {
        // A server that refuses a long prompt does not truncate it.
        if (!(error instanceof ContextOverflow)) throw error;
      },
    );
    if ((padded?.promptTokens ?? Infinity) <= count)
      throw new ContextOverflow(`the server reads only ${count} tokens of a prompt`);
    sound.add(count);
    highest = Math.max(highest, count);
    return written;
  };
}
