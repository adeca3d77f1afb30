import { type Edge, hasDirectLinks, type Mention, type RuleSet } from "@erekit/ere-types";
import { inUtc, readPeriod } from "../dates/period.ts";
import { whenOf } from "../dates/when-of.ts";
import { says, saysContains } from "../time-labels.ts";

export interface EventDate {
  readonly when: string | undefined;
  /** A mention gives `when`. Otherwise it follows from the edges. */
  readonly isStated: boolean;
  readonly time: Mention | undefined;
}

/** A corpus may give a time no value. Such words are shown only if they look like a date. */
const LOOKS_LIKE_DATE =
  /\d|\b(?:January|February|March|April|May|June|July|August|September|October|November|December|[A-Z]\w+day)\b/;

/** By event, the date that its mentions give, or else that of the narrowest time that holds its start. */
export function dateEvents(
  events: ReadonlyMap<string, readonly Mention[]>,
  edges: readonly Edge[],
  mentions: readonly Mention[],
  rules: RuleSet,
): Map<string, EventDate> {
  const holders = findHolders(
    edges,
    mentions.filter(({ kind }) => kind === "time"),
    rules,
  );
  // A model that finds phrases also finds dates, so there a missing date is its answer.
  const isUndatedMeant = hasDirectLinks(mentions);
  return new Map(
    [...events].map(([id, members]) => {
      const [stated, holder] = [earliest(members.flatMap(({ when }) => when ?? [])), holders.get(id)];
      const held = whenOf(holder?.value);
      const when = stated ?? (isUndatedMeant ? undefined : held);
      const agrees = when === held && (when !== undefined || !isUndatedMeant);
      return [id, { when, isStated: stated !== undefined, time: agrees ? holder : undefined }];
    }),
  );
}

/** Of an event's dates, the finest. Where two differ, it began at the earlier and was referred to later. */
function earliest(whens: readonly string[]): string | undefined {
  const finest = whens.filter(
    (when) => !whens.some((other) => other !== when && other.includes(when.replace("XXXX", ""))),
  );
  const startOf = (when: string): number => {
    const period = readPeriod(when);
    return period ? inUtc(period).start : Number.MAX_VALUE;
  };
  return finest.sort((a, b) => Number(hasClock(b)) - Number(hasClock(a)) || startOf(a) - startOf(b))[0];
}

/** A clock time was written for the event, where a day may be only its section's. */
const hasClock = (when: string): boolean => /\dT\d/.test(when);

/** By event, the narrowest time within which it starts, also through the events that contain it. */
function findHolders(
  edges: readonly Edge[],
  times: readonly Mention[],
  rules: RuleSet,
): Map<string, Mention> {
  const holdsStart = (label: string): boolean =>
    saysContains(rules, label) ||
    startsWith(rules, label) ||
    (says(rules, label, ["start", ["<"], "start"]) && says(rules, label, ["end", [">"], "start"]));
  const readings = edges
    .filter(({ label }) => holdsStart(label))
    .flatMap((edge) =>
      startsWith(rules, edge.label) ? [edge, { ...edge, source: edge.target, target: edge.source }] : [edge],
    );
  const inside = Map.groupBy(readings, ({ source }) => source);

  const dates = times.filter(({ value, text }) =>
    value ? whenOf(value) || value.startsWith("XXXX-WXX-") : LOOKS_LIKE_DATE.test(text),
  );
  const isTime = new Set(times.map(({ id }) => id));
  const dated = new Map<string, Mention>();
  const entered = new Set<string>();
  const narrowestFirst = dates
    .map((time) => ({ time, length: lengthOf(time) }))
    .sort((a, b) => a.length - b.length);
  for (const { time } of narrowestFirst) {
    const wholes = [time.id];
    for (const whole of wholes) {
      for (const { label, target } of inside.get(whole) ?? []) {
        if (isTime.has(target)) continue;
        if (!dated.has(target)) dated.set(target, time);
        const goesOn = saysContains(rules, label) || says(rules, label, ["end", ["="], "end"]);
        if (goesOn && !entered.has(target)) wholes.push(target);
        if (goesOn) entered.add(target);
      }
    }
  }
  return dated;
}

const startsWith = (rules: RuleSet, label: string): boolean => says(rules, label, ["start", ["="], "start"]);

/** A partial value is measured as if its year or day were known. One with no value comes last. */
function lengthOf({ value = "" }: Mention): number {
  const period = readPeriod(value.replace(/^(?:XXXX-WXX-\d|(?=T))/, "2000-01-01").replace(/^XXXX/, "2000"));
  return period ? period.end - period.start : Number.MAX_VALUE;
}
