import { wordsBeforeStamp } from "../stamp.ts";
import { BULLET, type Line } from "./read-lines.ts";

const NUMBERED = /^\d\d?[.)] /;
const ENDS_SENTENCE = /[.!?:]["'”’)]?$/;

/** Makes a function that parts a stretch of the document's lines into paragraphs. */
export function createParagraphFinder(all: readonly Line[]): (lines: readonly Line[]) => Line[][] {
  // Lines that plainly wrap show how far apart a paragraph's lines are, and how far they reach.
  const wraps = all.flatMap((line, at) => {
    const next = all[at + 1];
    return next && isMidSentence(line, next) && isBelow(line, next)
      ? [{ line, drop: dropOf(line, next) }]
      : [];
  });
  const leading = median(wraps.map(({ drop }) => drop)) ?? 1.2;
  const column = ({ left }: Line): number => Math.round(left / 40);
  const margins = new Map(
    Map.groupBy(wraps, ({ line }) => column(line))
      .entries()
      .map(([key, alike]) => [key, median(alike.map(({ line }) => line.right))]),
  );

  function isFull(line: Line, next: Line): boolean {
    const margin =
      margins.get(column(line)) ?? margins.get(column(line) - 1) ?? margins.get(column(line) + 1);
    const word = ((next.right - next.left) * (next.text.split(" ", 1)[0]?.length ?? 0)) / next.text.length;
    return line.right + word + line.size > (margin ?? WIDE_LINE * line.size + line.left);
  }

  function goesOn(paragraph: readonly Line[], next: Line): boolean {
    const [first, last] = [paragraph[0] as Line, paragraph.at(-1) as Line];
    if (BULLET.test(next.text) || Math.abs(next.size / last.size - 1) > 0.12) return false;
    if (NUMBERED.test(next.text) && (NUMBERED.test(first.text) || ENDS_SENTENCE.test(last.text)))
      return false;
    if (startsEntry(first, next)) return false;
    if (!isBelow(last, next))
      return (
        isMidSentence(last, next) ||
        (!ENDS_SENTENCE.test(last.text) && paragraph.length > 1 && isFull(last, next))
      );
    if (dropOf(last, next) > leading * 1.2) return false;
    const isOutdented = paragraph.length > 1 && next.left < last.left - last.size;
    return isMidSentence(last, next) || (!isOutdented && isFull(last, next));
  }

  return (lines) => {
    const paragraphs: Line[][] = [];
    for (const line of lines) {
      const last = paragraphs.at(-1);
      if (last && goesOn(last, line)) last.push(line);
      else paragraphs.push([line]);
    }
    return paragraphs;
  };
}

/** In ems, for a text that shows no margin. */
const WIDE_LINE = 35;

const dropOf = (line: Line, next: Line): number => (next.y - line.y) / next.size;
const isBelow = (line: Line, next: Line): boolean =>
  next.page === line.page && next.y > line.y && next.left < line.right && next.right > line.left;
const isMidSentence = (line: Line, next: Line): boolean =>
  !ENDS_SENTENCE.test(line.text) && /^\p{Ll}/u.test(next.text);

/** The entries of a log or a list have their times in the same place, however full the line before is. */
function startsEntry(first: Line, next: Line): boolean {
  const words = wordsBeforeStamp(next.text);
  if (words === undefined || (words > 0 && /^\p{Ll}/u.test(next.text))) return false;
  return (
    words === wordsBeforeStamp(first.text) &&
    (next.page !== first.page || next.left < first.left + 2 * next.size)
  );
}

export const median = (values: readonly number[]): number | undefined =>
  values.toSorted((a, b) => a - b)[values.length >> 1];
