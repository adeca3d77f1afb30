import type { Edge, RuleSet } from "@erekit/ere-types";
import { reduce, type TimelineEntry, timeline } from "@erekit/transitivity";

export interface OrderedEvent {
  readonly id: string;
  /** Indexes into the result. */
  readonly after: readonly number[];
  readonly withPrevious: boolean;
}

/** Of the events that one directly follows, the latest so many are kept, so that the view stays linear. */
const NEAREST = 8;

/**
 * The events whose order against some other is known, earliest first and otherwise as `events` has them.
 * Times order events, and are then left out.
 */
export function orderEvents(
  edges: readonly Edge[],
  events: readonly string[],
  rules: RuleSet,
): OrderedEvent[] {
  const places = new Map(events.map((id, place) => [id, place]));
  const byPlace = (a: string, b: string): number => (places.get(a) ?? 0) - (places.get(b) ?? 0);
  const moments: { ids: string[]; after: number[] }[] = [];
  // By entry: its own moment, or for a time alone, the moments that it follows.
  const reached = new Map<TimelineEntry, number[]>();
  const entries = timeline(edges, { rules });
  for (const entry of inStoryOrder(entries, places)) {
    const earlier = entry.after.flatMap((index) => reached.get(entries[index] as TimelineEntry) ?? []);
    const after = [...new Set(earlier)].sort((a, b) => a - b).slice(-NEAREST);
    const ids = entry.ids.filter((id) => places.has(id)).sort(byPlace);
    reached.set(entry, ids.length > 0 ? [moments.push({ ids, after }) - 1] : after);
  }

  const steps = moments.flatMap(({ after }, to) =>
    after.map((from) => ({ source: `${from}`, label: "BEFORE", target: `${to}`, from, to })),
  );
  const nearest = moments.map((): number[] => []);
  const followed = new Set<number>();
  for (const { from, to } of reduce(steps)) {
    nearest[to]?.push(from);
    followed.add(from);
  }

  const rows: OrderedEvent[] = [];
  const lastRows = new Map<number, number>();
  moments.forEach(({ ids }, moment) => {
    const after = nearest[moment]?.map((from) => lastRows.get(from) ?? 0) ?? [];
    if (ids.length === 1 && after.length === 0 && !followed.has(moment)) return;
    for (const [index, id] of ids.entries()) rows.push({ id, after, withPrevious: index > 0 });
    lastRows.set(moment, rows.length - 1);
  });
  return rows;
}

/** Goes through the text, and puts before each entry all that must come first. This keeps a thread together. */
function inStoryOrder(
  entries: readonly TimelineEntry[],
  places: ReadonlyMap<string, number>,
): Set<TimelineEntry> {
  const firsts = entries.map(({ ids }) =>
    ids.reduce((least, id) => Math.min(least, places.get(id) ?? least), places.size),
  );
  const lastFirst = (a: number, b: number): number => (firsts[b] ?? 0) - (firsts[a] ?? 0) || b - a;
  const done = new Set<TimelineEntry>();
  const opened = new Set<number>();
  const stack = [...entries.keys()].sort(lastFirst);
  for (let index = stack.pop(); index !== undefined; index = stack.pop()) {
    const entry = entries[index] as TimelineEntry;
    if (opened.has(index)) done.add(entry);
    else {
      opened.add(index);
      for (const next of [index, ...entry.after.toSorted(lastFirst)]) stack.push(next);
    }
  }
  return done;
}
