import type { Span } from "@erekit/ere-types";

export interface JoinedTokens {
  readonly text: string;
  readonly sentences: readonly Span[];
  /** Every token's place, in order. */
  readonly tokens: readonly Span[];
}

/** The text of a corpus that has only tokens: a space between tokens, and a sentence a line. */
export function joinTokens(words: readonly (readonly string[])[]): JoinedTokens {
  const tokens: Span[] = [];
  let at = 0;
  const sentences = words.map((sentence): Span => {
    const start = at;
    for (const { length } of sentence) {
      tokens.push({ start: at, end: at + length });
      at += length + 1;
    }
    return { start, end: at - 1 };
  });
  return { text: words.map((sentence) => sentence.join(" ")).join("\n"), sentences, tokens };
}
