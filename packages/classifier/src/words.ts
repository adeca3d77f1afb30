import { firstIndex, type Span } from "@erekit/ere-types";

/**
 * Runs of letters and digits, and every other visible character alone, as BERT's tokenizer splits them.
 * An accent or an emoji's variation selector stays with what it follows.
 */
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]{0,63}|[^\s\p{Cc}\p{Cf}]\p{M}{0,8}/gu;

/** Tokenizers give no offsets, so the text is split first and each word is tokenized by itself. */
export function splitWords(text: string): Span[] {
  return Array.from(text.matchAll(WORD), ({ index, 0: word }) => ({
    start: index,
    end: index + word.length,
  }));
}

/** The first word that ends after an offset, or else the last word. */
export function wordAt(words: readonly Span[], offset: number): number {
  return Math.min(
    words.length - 1,
    firstIndex(words.length, (index) => (words[index] as Span).end > offset),
  );
}
