import { firstIndex, type Span } from "@erekit/ere-types";

export interface CodePoints {
  readonly length: number;
  /** A span that cuts a character in two takes all of it. */
  fromUnits(span: Span): Span;
  toUnits(span: Span): Span;
}

/** Converts between our UTF-16 offsets and those of programs that count an emoji once. */
export function codePoints(text: string): CodePoints {
  const pairs = Array.from(text.matchAll(/[\u{10000}-\u{10ffff}]/gu), ({ index }) => index);
  const count = (isPast: (unit: number, nth: number) => boolean): number =>
    firstIndex(pairs.length, (nth) => isPast(pairs[nth] as number, nth));
  const toUnit = (point: number): number => point + count((unit, nth) => unit - nth >= point);
  return {
    length: text.length - pairs.length,
    fromUnits: ({ start, end }) => ({
      start: start - count((unit) => unit >= start),
      end: end - count((unit) => unit + 2 > end),
    }),
    toUnits: ({ start, end }) => ({ start: toUnit(start), end: toUnit(end) }),
  };
}
