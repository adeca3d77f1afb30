import { stretchOf } from "./compare-dates.ts";
import type { Report } from "./read-collection.ts";
import type { ReadEvent } from "./read-events.ts";

/**
 * Puts merged events in one order. A dated event goes by its date. Any other stays behind the event that it follows
 * in its report, and the reports with no date at all come last.
 */
export function orderMerged<Merged extends { readonly when?: string }>(
  reports: readonly Report[],
  mergedOf: ReadonlyMap<ReadEvent, Merged>,
): Merged[] {
  const times = new Map<Merged, number>();
  const follows = new Map<Merged, Merged[]>();
  for (const { events, date } of reports) {
    const rows = events.flatMap((event) => mergedOf.get(event) ?? []);
    const stretches = rows.map(({ when }) => (when ? stretchOf(when) : undefined));
    let time = (stretches.find(Boolean) ?? (date ? stretchOf(date) : undefined))?.start ?? Number.MAX_VALUE;
    rows.forEach((row, at) => {
      const own = stretches[at];
      // An event of "4 March" that follows one at 14:05 on that day stays behind it.
      if (own && (time < own.start || time >= own.end)) time = own.start;
      times.set(row, Math.min(time, times.get(row) ?? time));
      const before = rows[at - 1];
      if (before) follows.getOrInsert(row, []).push(before);
    });
  }

  const timeOf = (row: Merged): number => times.get(row) as number;
  const [ordered, opened] = [new Set<Merged>(), new Set<Merged>()];
  const stack = [...times.keys()].sort((a, b) => timeOf(a) - timeOf(b)).reverse();
  for (let row = stack.pop(); row; row = stack.pop()) {
    if (opened.has(row)) {
      ordered.add(row);
      continue;
    }
    opened.add(row);
    stack.push(row);
    // Only dates overrule a report's own order.
    for (const before of follows.get(row) ?? [])
      if (!opened.has(before) && (timeOf(before) <= timeOf(row) || timeOf(before) === Number.MAX_VALUE))
        stack.push(before);
  }
  return [...ordered];
}
