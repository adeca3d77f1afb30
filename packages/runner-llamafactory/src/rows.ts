import type { ChatEncoder, Prompt } from "@erekit/ere-types";
import { type Message, promptMessages } from "@erekit/prompts";

export interface Example {
  readonly prompt: Prompt;
  readonly answer: string;
}

export interface Row {
  readonly messages: Message[];
  examples: number;
  tokens: number;
}

/** A row's attention mask grows as the square of its length. */
const ROW_TOKENS = 3072;

/** Neighbours with one context share a row, and an example without a context has its own. */
export function* packRows(examples: Iterable<Example>, { count }: ChatEncoder): Iterable<Row> {
  let row: Row | undefined;
  for (const { prompt, answer } of examples) {
    const contextTokens = count.context(prompt.context);
    const ownTokens = count.tail(prompt.tail) + count.answer(answer);
    // However long a document is, its questions get as much of the row as it takes itself.
    const limit = Math.max(ROW_TOKENS, 2 * contextTokens);
    if (!row || row.messages[0]?.content !== prompt.context || row.tokens + ownTokens > limit) {
      if (row) yield row;
      row = { messages: promptMessages(prompt).slice(0, -1), examples: 0, tokens: contextTokens };
    }
    row.messages.push({ role: "user", content: prompt.tail }, { role: "assistant", content: answer });
    row.examples++;
    row.tokens += ownTokens;
  }
  if (row) yield row;
}
