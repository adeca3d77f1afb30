import { DAY, type Stretch, stretchOf } from "./compare-dates.ts";
import { nearPairs } from "./near-pairs.ts";
import type { Report } from "./read-collection.ts";
import type { FindNeighbours } from "./sentence-encoder.ts";
import { hashTerms, overlap } from "./terms.ts";

const NEIGHBOURS = 12;
const LEAST_OVERLAP = 0.15;
/** Sources may disagree on a date by this much. Beyond it, they tell of different events. */
export const DISAGREEMENT = 7 * DAY;

/** The pairs of reports that may tell one story: they share rare words and, if both have dates, a date. */
export async function relatedReports(
  reports: readonly Report[],
  findNeighbours?: FindNeighbours,
): Promise<[Report, Report][]> {
  const dates = new Map(reports.map((report) => [report, datesOf(report)]));
  const worded = reports.filter(({ terms, events }) => terms.size > 0 && events.length > 0);
  const pairs = await nearPairs(worded, ({ terms }) => hashTerms(terms), NEIGHBOURS, findNeighbours);
  return pairs.filter(
    ([a, b]) => overlap(a.terms, b.terms) >= LEAST_OVERLAP && mayMeet(dates.get(a), dates.get(b)),
  );
}

function datesOf({ events, date }: Report): Stretch[] {
  const values = new Set(events.flatMap(({ named }) => named.when ?? []));
  const stretches = [...values].flatMap((when) => stretchOf(when) ?? []);
  const written = date !== undefined && stretches.length > 0 ? stretchOf(date) : undefined;
  return written ? [...stretches, written] : stretches;
}

const mayMeet = (some: readonly Stretch[] = [], others: readonly Stretch[] = []): boolean =>
  some.length === 0 ||
  others.length === 0 ||
  some.some((a) => others.some((b) => Math.max(a.start - b.end, b.start - a.end) < DISAGREEMENT));
