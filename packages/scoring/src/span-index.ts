import type { Span } from "@erekit/ere-types";

/** Gives the number, in text order, of the last span that starts at or before an offset, or -1. */
export function spanIndex(spans: readonly Span[]): (offset: number) => number {
  const starts = spans.map((span) => span.start).sort((a, b) => a - b);
  return (offset) => {
    let [low, high] = [0, starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((starts[middle] as number) <= offset) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  };
}

/** Tells whether an offset lies in any of the spans. */
export function spanCover(spans: readonly Span[]): (offset: number) => boolean {
  const indexOf = spanIndex(spans);
  let furthest = 0;
  const reach = spans
    .toSorted((a, b) => a.start - b.start)
    .map((span) => {
      furthest = Math.max(furthest, span.end);
      return furthest;
    });
  return (offset) => offset < (reach[indexOf(offset)] ?? 0);
}
