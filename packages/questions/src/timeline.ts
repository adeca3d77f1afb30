import type { Documents } from "@erekit/ere-types";
import { gapBetween } from "./compare-dates.ts";
import { mergeEvents } from "./merge-events.ts";
import type { NamedEvent } from "./named-event.ts";
import { orderMerged } from "./order-merged.ts";
import { type Answer, type QuestionOptions, readCollection } from "./read-collection.ts";
import type { ReadEvent } from "./read-events.ts";
import { relatedReports } from "./related-reports.ts";
import { findCandidates } from "./same-event.ts";

export interface TimelineEvent {
  readonly phrase: string;
  /** The date that most sources agree with, and the finest of those. */
  readonly when?: string;
  /** The sources give dates that cannot all be right. Each has its own `when`. */
  readonly disputed?: true;
  /** It is a key event of some source. */
  readonly key?: true;
  readonly sources: readonly NamedEvent[];
}

export interface Timeline extends Answer {
  /** The events that happened, earliest first. */
  readonly events: readonly TimelineEvent[];
}

/** One timeline over all the graphs, in which the reports of one event are merged. */
export async function timeline(graphs: Documents, options: QuestionOptions): Promise<Timeline> {
  const { reports: whole, incomplete } = await readCollection(graphs, options.scheme);
  const reports = whole.map((report) => ({
    ...report,
    events: report.events.filter(({ named }) => !named.status),
  }));
  const related = await relatedReports(reports, options.findNeighbours);
  const mergedOf = new Map<ReadEvent, TimelineEvent>();
  for (const group of mergeEvents(await findCandidates(reports, related, options))) {
    const events = group.map(({ event }) => event);
    const merged = describe(events);
    for (const event of events) mergedOf.set(event, merged);
  }
  return { events: orderMerged(reports, mergedOf), incomplete };
}

function describe(events: readonly ReadEvent[]): TimelineEvent {
  const sources = events.map(({ named }) => named);
  const given = sources.flatMap(({ when }) => when ?? []);
  const dates = [...new Set(given)]
    .map((when) => ({ when, support: given.filter((other) => gapBetween(when, other) === 0).length }))
    .sort((a, b) => b.support - a.support || precisionOf(b.when) - precisionOf(a.when));
  const [best] = dates;
  // A vague date agrees with both sides of a dispute, and so does not settle it.
  const isDisputed = dates.some(({ support }) => support < given.length);
  const when = (dates.find(({ support }) => isDisputed && support < given.length) ?? best)?.when;
  const agreeing = sources.filter((source) => !when || !source.when || gapBetween(when, source.when) === 0);
  return {
    phrase: agreeing.reduce((a, b) => (b.phrase.length > a.phrase.length ? b : a)).phrase,
    ...(when && { when }),
    ...(isDisputed && { disputed: true }),
    ...(events.some(({ key }) => key) && { key: true }),
    sources,
  };
}

const precisionOf = (when: string): number => when.replace(/\D/g, "").length;
