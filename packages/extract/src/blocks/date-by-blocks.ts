import type { Mention, Span } from "@erekit/ere-types";
import { dayOf, type When } from "../choose-when.ts";
import { isFiner } from "../dates/calendar.ts";
import type { ResolvedTime, ResolvedTimes } from "../dates/resolve-times.ts";
import { sentenceOf } from "../dates/sentence-of.ts";
import { looksOf } from "../dates/tense.ts";
import { whenOf } from "../dates/when-of.ts";
import type { Stamp } from "./find-stamps.ts";
import { readBlocks } from "./read-blocks.ts";
import { overlapping } from "./spans.ts";

export interface Dating extends When {
  /** The stamp of an entry or a clock heading, where that is what dates the event. */
  readonly stamp?: Stamp;
}

type Dated = ResolvedTime & Span & { readonly when: string };

/** Between an event and a time that is its own: "the disk filled [up at] 13:00". */
const LEADS_TO_TIME =
  /^(?: (?!(?:and|but|that|which|when|while|because|of|for|from|until|since|by|to)\b)[\w'’-]+){0,4}? (?:(?:at|on|in)(?: about| around| approximately)?|around|since) ~?$/;
const NEEDS_NO_PREPOSITION =
  /^(?:yesterday|today|tomorrow|tonight|last |next |the (?:next|following|previous) )|\b(?:ago|later|earlier|before|after)\b/i;
/** Between a time that opens a clause and its first event: "At 13:00[, the disk] filled". */
const OPENS_CLAUSE = /(?:^|[,;:–-] |\band )[*_]*(?:(?:at|on|in)(?: about| around| approximately)? ~?)?$/i;

/**
 * Each event's date. The stamp of its entry outranks the model's choice, unless a time is written beside the
 * event itself. The date of a section or a title holds where the event's paragraph gives no other.
 */
export function dateByBlocks(
  text: string,
  events: readonly Mention[],
  { times, stamps }: Pick<ResolvedTimes, "times" | "stamps">,
  choices: ReadonlyMap<string, When | undefined>,
): Map<string, Dating> {
  const dated = times
    .flatMap((time): Dated[] => {
      const when = whenOf(time.value);
      return when ? [{ ...time, start: time.mention.start, end: time.mention.end, when }] : [];
    })
    .sort((a, b) => a.start - b.start);
  const byMention = new Map(dated.map((time) => [time.mention, time]));
  const inStamps = new Set(stamps.flatMap((stamp) => stamp.times));
  const inProse = dated.filter(({ mention }) => !inStamps.has(mention));
  const heads = stamps.flatMap((stamp) => {
    const own = stamp.times.flatMap((time) => byMention.get(time) ?? []);
    const time = finest(own);
    // A heading over several days dates nothing.
    const days = new Set(own.flatMap(({ value = "" }) => value.split("/").map(dayOf)));
    const isSpread = stamp.kind !== "entry" && days.size > 1 && !hasClock(time);
    return time && stamp.kind !== "dateline" && !isSpread ? [{ stamp, time }] : [];
  });

  const datings = new Map<string, Dating>();
  const open: typeof heads = [];
  let next = 0;
  events.forEach((event, index) => {
    while ((heads[next]?.stamp.start ?? Infinity) <= event.start)
      open.push(heads[next++] as (typeof heads)[number]);
    while ((open.at(-1)?.stamp.end ?? Infinity) <= event.start) open.pop();
    const beside = timeBeside(text, event, inProse, events[index - 1], events[index + 1]);
    const own = beside && { value: beside.when, time: beside.mention.id, confidence: 0 };
    const chosen = choices.get(event.id);
    const head = open.at(-1);
    const dating = head ? underStamp(event, head.stamp, head.time, own, chosen) : (chosen ?? own);
    if (dating) datings.set(event.id, dating);
  });
  return datings;

  function underStamp(
    event: Mention,
    stamp: Stamp,
    time: Dated,
    own?: When,
    chosen?: When,
  ): Dating | undefined {
    const looks = looksOf(event, text);
    if (stamp.kind === "entry" || (stamp.kind === "section" && hasClock(time))) {
      if (own && !time.when.startsWith(own.value)) return own;
      if (event.status === "hypothetical" && looks === "ahead") return undefined;
      // An entry for a whole day may tell its hours.
      if (
        chosen &&
        chosen.value !== time.when &&
        chosen.value.startsWith(`${time.when}T`) &&
        isToldIn(stamp, chosen)
      )
        return chosen;
      return { value: time.when, time: time.mention.id, confidence: 1, stamp };
    }
    const day = dayOf(time.when);
    const [block = event] = overlapping(readBlocks(text).blocks, event);
    if (chosen && isToldIn(block, chosen)) return chosen;
    if (own) return own;
    if (event.status === "hypothetical" || (stamp.kind === "title" && looks)) return undefined;
    if (day && chosen?.value.startsWith(day) && (stamp.kind === "title" || isToldIn(stamp, chosen)))
      return chosen;
    const [last] = overlapping(inProse, { start: block.start, end: sentenceOf(event, text).end }).slice(-1);
    const isElsewhere = last && !last.when.startsWith(day) && !day.startsWith(last.when);
    return day && !isElsewhere ? { value: day, time: undefined, confidence: 0 } : chosen;
  }

  function isToldIn(span: Span, { value }: When): boolean {
    return overlapping(inProse, span).some(({ when }) => when.startsWith(value));
  }
}

const hasClock = (time: Dated | undefined): boolean => /T\d/.test(time?.when ?? "");

/** The first of those with the smallest unit: of "3 June, 14:05 to 14:30", 14:05. */
function finest(times: readonly Dated[]): Dated | undefined {
  const unitOf = (time: Dated) =>
    hasClock(time) ? "minute" : time.period?.partOfDay ? "hour" : (time.period?.unit ?? "year");
  return times.reduce<Dated | undefined>(
    (best, time) => (!best || isFiner(unitOf(time), unitOf(best)) ? time : best),
    undefined,
  );
}

/** The time that directly follows an event, or that opens its clause, with no other event between. */
function timeBeside(
  text: string,
  event: Mention,
  times: readonly Dated[],
  previous: Mention | undefined,
  next: Mention | undefined,
): Dated | undefined {
  const sentence = sentenceOf(event, text);
  const isJoined = (one: Dated, other: Dated): boolean =>
    /^,? ?(?:(?:at|on|of)(?: about| around)? )?$|^, about $/.test(text.slice(one.end, other.start));
  const after = overlapping(times, {
    start: event.end,
    end: Math.min(sentence.end, next?.start ?? Infinity),
  });
  const [first, second] = after;
  if (first) {
    const gap = text.slice(event.end, first.start);
    const isOwn =
      LEADS_TO_TIME.test(gap) ||
      (/^(?: [\w'’-]+){0,2} $/.test(gap) &&
        NEEDS_NO_PREPOSITION.test(first.mention.text) &&
        !/\b(?:of|for|from|until|since|by|to)\b/.test(gap));
    if (isOwn) return finest(second && isJoined(first, second) ? [first, second] : [first]);
  }
  const from = Math.max(sentence.start, previous?.end ?? 0);
  const before = overlapping(times, { start: from, end: event.start }).slice(-2);
  const run =
    before.length === 2 && !isJoined(before[0] as Dated, before[1] as Dated) ? before.slice(1) : before;
  const [opener] = run;
  if (!opener || event.start - (run.at(-1) as Dated).end > 60) return undefined;
  const lead = text.slice(sentence.start, opener.start).slice(-40);
  const hasPreposition =
    /\b(?:at|on|in)\b[\w ~]*$/i.test(lead) || NEEDS_NO_PREPOSITION.test(opener.mention.text);
  return hasPreposition && OPENS_CLAUSE.test(lead) ? finest(run) : undefined;
}
