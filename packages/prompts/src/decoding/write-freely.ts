import type { Reply, WritingRequest } from "@erekit/ere-types";
import type { Decoding } from "./decoding.ts";

export interface Vocabulary {
  isEnd(token: number): boolean;
  /** The text of tokens that follow others. */
  decode(tokens: readonly number[]): string;
}

/** Greedy decoding. A probe that allows no token in particular is answered with the likeliest of all. */
export function* writeFreely(
  { maxTokens, oneLine }: WritingRequest,
  { isEnd, decode }: Vocabulary,
): Decoding<Omit<Reply, "id">> {
  const written: number[] = [];
  while (written.length < maxTokens) {
    const [token] = yield { written: [...written], allowed: [] };
    if (token === undefined || isEnd(token)) return { text: decode(written), finish: "stop" };
    written.push(token);
    const line = oneLine && /^\s*\S.*(?=\n)/.exec(decode(written));
    if (line) return { text: line[0], finish: "stop" };
  }
  return { text: decode(written), finish: "length" };
}
