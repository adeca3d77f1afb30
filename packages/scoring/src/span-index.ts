import { firstIndex, type Span } from "@erekit/ere-types";

/** Gives the number, in text order, of the last span that starts at or before an offset, or -1. */
export function spanIndex(spans: readonly Span[]): (offset: number) => number {
  const starts = spans.map((span) => span.start).sort((a, b) => a - b);
  return (offset) => firstIndex(starts.length, (index) => (starts[index] as number) > offset) - 1;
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
