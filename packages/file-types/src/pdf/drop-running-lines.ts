import { isStamped } from "../stamp.ts";
import type { Line } from "./read-lines.ts";

/** As in "7", "Page 7 of 9", "7/9" and "- 7 -". The digits of a time stay, so that two entries never look alike. */
const PAGE_NUMBER = /(?<=^|\s)\d{1,3}(?=$| of \d+$| ?\/ ?\d+$| -$| \| )/g;

/**
 * Without what each page repeats: headers, footers, page numbers and a table's header row. They would cut into the
 * sentences and rows that cross a page.
 */
export function dropRunningLines(pages: readonly (readonly Line[])[]): Line[][] {
  const keyOf = ({ y, text }: Line): string => `${Math.round(y)} ${text.replace(PAGE_NUMBER, "#")}`;
  const running = new Set(
    Map.groupBy(pages.flatMap(edgeLines), keyOf)
      .entries()
      .filter(([, alike]) => alike.some(({ page }) => page !== alike[0]?.page))
      .map(([key]) => key),
  );
  // The first page's header may be all the title that there is.
  const title = topLines(pages[0] ?? []).filter((line) => running.has(keyOf(line)) && !isStamped(line.text));
  const seen = new Set<string>();
  const placeOf = ({ left, text }: Line): string => `${Math.round(left)} ${text}`;
  return pages.map((page, at) => {
    const lines = [...(at === 0 ? title : []), ...page.filter((line) => !running.has(keyOf(line)))];
    const top = topLines(lines);
    const isHeaderRow =
      top.length > 1 && top.every((line) => seen.has(placeOf(line)) && !/\d/.test(line.text));
    for (const line of lines) seen.add(placeOf(line));
    return isHeaderRow ? lines.filter((line) => !top.includes(line)) : lines;
  });
}

function topLines(lines: readonly Line[]): Line[] {
  const top = lines.reduce((least, { y }) => Math.min(least, y), Infinity);
  return lines.filter(({ y, size }) => y - top < size / 2);
}

/** The top and the bottom line, if they stand apart from the rest. */
function edgeLines(lines: readonly Line[]): Line[] {
  const sorted = lines.toSorted((a, b) => a.y - b.y);
  return [sorted, sorted.toReversed()].flatMap((inwards) => {
    const [first] = inwards;
    if (!first) return [];
    const edge = inwards.filter(({ y }) => Math.abs(y - first.y) < first.size);
    const next = inwards[edge.length];
    return !next || Math.abs(next.y - first.y) > 1.8 * first.size ? edge : [];
  });
}
