import { firstIndex, type Span } from "@erekit/ere-types";

/**
 * Runs of letters and digits, and every other visible character alone, as BERT's tokenizer splits them.
 * An accent or an emoji's variation selector stays with what it follows.
 */
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]{0,63}|[^\s\p{Cc}\p{Cf}]\p{M}{0,8}/gu;

/** Of a longer run of marks, only the last is read besides. The middle of a rule or a drawing holds no event. */
const MOST_MARKS = 128;
const LETTER_OR_DIGIT = /^[\p{L}\p{N}]/u;

/** Tokenizers give no offsets, so the text is split first and each word is tokenized by itself. */
export function splitWords(text: string): Span[] {
  const words: Span[] = [];
  let marks = 0;
  for (const { index, 0: word } of text.matchAll(WORD)) {
    marks = LETTER_OR_DIGIT.test(word) ? 0 : marks + 1;
    if (marks > MOST_MARKS + 1) words.pop();
    words.push({ start: index, end: index + word.length });
  }
  return words;
}

/** The first word that ends after an offset, or else the last word. */
export function wordAt(words: readonly Span[], offset: number): number {
  return Math.min(
    words.length - 1,
    firstIndex(words.length, (index) => (words[index] as Span).end > offset),
  );
}
