import { confidenceOf, hasLabel, type Mention, type Relation, type Task } from "@erekit/ere-types";
import { inUtc, type Period } from "../dates/period.ts";
import { hasPastTense } from "../dates/tense.ts";
import type { Claims } from "../decision.ts";
import type { Dating } from "./date-by-blocks.ts";
import type { Stamp } from "./find-stamps.ts";

/** An event that has its date from a stamp. */
export interface Stamped {
  readonly event: Mention;
  readonly stamp: Stamp;
  readonly time: string;
  readonly period: Period | undefined;
  /** It is its entry's first event. The others may look back: "14:20 Found that a typo caused the crash". */
  readonly isFirst: boolean;
}

/** By id, of events in text order. */
export function findStamped(
  events: readonly Mention[],
  datings: ReadonlyMap<string, Dating>,
  periods: ReadonlyMap<string, Period>,
): Map<string, Stamped> {
  const stamped = new Map<string, Stamped>();
  const opened = new Set<Stamp>();
  for (const event of events) {
    const { stamp, time } = datings.get(event.id) ?? {};
    if (!stamp || !time || event.status === "hypothetical") continue;
    stamped.set(event.id, { event, stamp, time, period: periods.get(time), isFirst: !opened.has(stamp) });
    opened.add(stamp);
  }
  return stamped;
}

function isLater(one: Stamped | undefined, other: Stamped | undefined): boolean {
  const [a, b] = [one?.period, other?.period];
  return Boolean(a && b && a.frame.id === b.frame.id && inUtc(a, b.zone).start >= inUtc(b, a.zone).end);
}

/** The coreference links, less those that would make one event of two entries that read alike. */
export function keepEntriesApart(
  links: readonly Relation[],
  stamped: ReadonlyMap<string, Stamped>,
): readonly Relation[] {
  if (stamped.size === 0) return links;
  const isNews = (one: Stamped, other: Stamped): boolean =>
    one.isFirst && isLater(one, other) && (other.isFirst || hasPastTense(one.event.text.toLowerCase()));
  const clusters = new Map<string, string[]>();
  const stampedOf = (ids: string[]): Stamped[] => ids.flatMap((id) => stamped.get(id) ?? []);
  return links
    .toSorted((a, b) => confidenceOf(b) - confidenceOf(a))
    .filter(({ source, target }) => {
      const [one, other] = [clusters.get(source) ?? [source], clusters.get(target) ?? [target]];
      if (one === other) return true;
      const rivals = stampedOf(other);
      if (stampedOf(one).some((a) => rivals.some((b) => isNews(a, b) || isNews(b, a)))) return false;
      const joined = [...one, ...other];
      for (const id of joined) clusters.set(id, joined);
      return true;
    });
}

/** An edge from each stamp to its events, but not where that would cut a link that looks back to an earlier entry. */
export function holdByStamps(
  stamped: ReadonlyMap<string, Stamped>,
  { relations, coreference }: Claims,
  task: Task,
  label: string,
): Relation[] {
  const sames = coreference.flatMap(({ source, target }) => [
    { source, target },
    { source: target, target: source },
  ]);
  const lookingBack = (links: readonly Pick<Relation, "source" | "target">[]): Set<string> =>
    new Set(
      links.flatMap(({ source, target }) =>
        isLater(stamped.get(source), stamped.get(target)) ? source : [],
      ),
    );
  const [repeats, explains] = [
    lookingBack(sames),
    lookingBack(relations.filter((one) => !hasLabel(task, one.label))),
  ];
  return [...stamped].flatMap(([id, { time, isFirst }]): Relation[] =>
    repeats.has(id) || (explains.has(id) && !isFirst)
      ? []
      : [{ source: time, label, target: id, confidence: 1 }],
  );
}
