import { firstIndex, type Span } from "@erekit/ere-types";

/** Of spans in order and apart, those that overlap one. */
export function overlapping<T extends Span>(spans: readonly T[], { start, end }: Span): T[] {
  const first = firstIndex(spans.length, (at) => (spans[at] as T).end > start);
  return spans.slice(
    first,
    firstIndex(spans.length, (at) => (spans[at] as T).start >= end),
  );
}

export const overlaps = (spans: readonly Span[], span: Span): boolean => overlapping(spans, span).length > 0;

/** Where a pattern with the `g` flag matches within a span. */
export function matchSpans(text: string, { start, end }: Span, pattern: RegExp): Span[] {
  return Array.from(text.slice(start, end).matchAll(pattern), ({ index, 0: words }) => ({
    start: start + index,
    end: start + index + words.length,
  }));
}
