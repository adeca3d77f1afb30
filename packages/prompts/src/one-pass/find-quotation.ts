import type { Span } from "@erekit/ere-types";

/** Where a quotation stands in a text. */
export interface Quoted {
  readonly head: Span;
  readonly phrase: Span;
}

const LETTER = /[\p{L}\p{N}]\p{M}*/gu;
/** Letters that make one word when they touch. Scripts without case join words, or their particles, with no space. */
const JOINED = /^[\p{Cased}\p{Nd}]{2}$/u;

/** A text's letters and digits in one case and form, each with the span that it came from. */
function fold(text: string): { letters: string; spans: Span[] } {
  let letters = "";
  const spans: Span[] = [];
  for (const { 0: letter, index: start } of text.matchAll(LETTER)) {
    letters += letter.normalize("NFKD").toUpperCase();
    while (spans.length < letters.length) spans.push({ start, end: start + letter.length });
  }
  return { letters, spans };
}

function* occurrences(text: string, part: string): Iterable<number> {
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) yield at;
}

/**
 * Finds every place of a quotation whose head is in square brackets. If it stands nowhere exactly, its case, spaces
 * and punctuation may differ from the text's. Its words never may, so that nothing invented is found.
 */
export function createQuotationFinder(text: string): (quotation: string) => Quoted[] {
  let folded: ReturnType<typeof fold> | undefined;
  const splitsWord = (at: number): boolean => at > 0 && JOINED.test(text.slice(at - 1, at + 1));
  const isWhole = ({ phrase }: Quoted): boolean => !splitsWord(phrase.start) && !splitsWord(phrase.end);

  function* exactly([before, head, after]: Reading): Iterable<Quoted> {
    const whole = before + head + after;
    for (const start of occurrences(text, whole))
      yield {
        head: { start: start + before.length, end: start + before.length + head.length },
        phrase: { start, end: start + whole.length },
      };
  }

  function* byLetters(reading: Reading): Iterable<Quoted> {
    folded ??= fold(text);
    const { letters, spans } = folded;
    const [before, head, after] = reading.map((part) => fold(part).letters) as Reading;
    const whole = before + head + after;
    const spanOf = (at: number, length: number): Span => ({
      start: (spans[at] as Span).start,
      end: (spans[at + length - 1] as Span).end,
    });
    for (const at of occurrences(letters, whole)) {
      const found = { head: spanOf(at + before.length, head.length), phrase: spanOf(at, whole.length) };
      // Of several pairs of brackets, one that the text has too is not the head's.
      const isTheTexts = text[found.head.start - 1] === "[" && reading.join().includes("[");
      if (!isTheTexts && !splitsWord(found.head.start) && !splitsWord(found.head.end)) yield found;
    }
  }

  return (quotation) => {
    for (const search of [exactly, byLetters]) {
      for (const reading of readings(quotation)) {
        const found = [...search(reading)].filter(isWhole);
        if (found.length > 0) return found;
      }
    }
    return [];
  };
}

type Reading = [before: string, head: string, after: string];

/** The text may have square brackets of its own, so any pair of them may be the head's. */
function readings(quotation: string): Reading[] {
  return Array.from(
    quotation.matchAll(/\[([^[\]]+)\]/g),
    ({ 0: whole, 1: head = "", index }): Reading => [
      quotation.slice(0, index),
      head,
      quotation.slice(index + whole.length),
    ],
  ).filter(([, head]) => /[\p{L}\p{N}]/u.test(head));
}
