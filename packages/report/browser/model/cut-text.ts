import type { Mention, Span } from "@erekit/ere-types";
import { sentenceAround } from "@erekit/extract";

/** A stretch of text that is marked alike throughout. */
export interface Piece extends Span {
  /** Those that cover it, the shortest first. */
  readonly mentions: readonly Mention[];
  readonly isMatch: boolean;
}

/** Cuts a text wherever a passage, a mention or a match begins or ends. Mentions may overlap, or have gaps. */
export function cutText(
  text: string,
  mentions: readonly Mention[],
  passages: readonly Span[],
  pattern: RegExp | undefined,
): Piece[] {
  const matches = Array.from(pattern ? text.matchAll(new RegExp(pattern, "giu")) : [], (match) => ({
    start: match.index,
    end: match.index + match[0].length,
  }));
  // A mention that only gold has cannot be placed if gold's words differ.
  const placed = mentions.filter(({ start, end, text: words }) => text.slice(start, end) === words);
  const spansOf = (mention: Mention): readonly Span[] => mention.parts ?? [mention];
  const borders = [...placed.flatMap(spansOf), ...passages, ...matches].flatMap(({ start, end }) => [
    start,
    end,
  ]);
  const cuts = [...new Set([0, ...borders, text.length])].sort((a, b) => a - b);

  const pieces = cuts
    .slice(1)
    .map((end, index) => ({ start: cuts[index] as number, end, mentions: [] as Mention[], isMatch: false }));
  const places = new Map(cuts.map((cut, index) => [cut, index]));
  const within = ({ start, end }: Span) => pieces.slice(places.get(start), places.get(end));
  for (const mention of placed.sort((a, b) => a.text.length - b.text.length))
    for (const piece of spansOf(mention).flatMap(within)) piece.mentions.push(mention);
  for (const piece of matches.flatMap(within)) piece.isMatch = true;
  return pieces;
}

/** Joins lines that were broken in mid-sentence. Offsets stay as they are. */
export const unwrap = (text: string): string =>
  text.replace(/(?<=[^\s.!?:])\r?\n(?=\p{Ll})/gu, (end) => " ".repeat(end.length));

/** A longer sentence is too long to quote. */
const LONGEST = 600;

/** The sentence of each mention, in text order. Those that overlap are joined. */
export function passagesOf(mentions: readonly Span[], text: string, sentences: readonly Span[] = []): Span[] {
  const passages: Span[] = [];
  for (const mention of mentions.toSorted((a, b) => a.start - b.start)) {
    const { start, end } =
      sentences.find(
        (one) => one.start <= mention.start && mention.end <= one.end && one.end - one.start <= LONGEST,
      ) ?? sentenceAround(mention, text, LONGEST / 2);
    const last = passages.at(-1);
    if (last && start < last.end)
      passages[passages.length - 1] = { start: last.start, end: Math.max(end, last.end) };
    else passages.push({ start, end });
  }
  return passages;
}
