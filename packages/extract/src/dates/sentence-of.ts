import type { Span } from "@erekit/ere-types";

/** How far a sentence is followed on either side of a span, in characters. */
const REACH = 300;
const SENTENCE_END =
  /(?<!\b[ap]\.m|\b[A-Z][a-z]?|\bMrs)[.!?;]["'”’]*\s+(?=[A-Z"“`])|(?<=[ap]\.m)\.\s+(?=[A-Z][a-z]* )(?!\w+day)|\n\s*\n|\n(?=[ \t]*(?:[-*#|•]|\d+\. ))/g;

/** The sentence that a span is in, as far as punctuation tells. */
export function sentenceOf({ start, end }: Span, text: string): Span {
  const from = Math.max(0, start - REACH);
  const last = [...text.slice(from, start + 1).matchAll(SENTENCE_END)].at(-1);
  const tail = Math.max(start, end - 4);
  const next = text
    .slice(tail, end + REACH)
    .matchAll(SENTENCE_END)
    .find(({ index }) => tail + index >= end - 1);
  return {
    start: Math.min(start, last ? from + last.index + last[0].length : from),
    end: Math.max(end, next ? tail + next.index : end + REACH),
  };
}
