import {
  byPosition,
  EreError,
  type EventDocument,
  firstIndex,
  type Mention,
  type Problem,
} from "@erekit/ere-types";
import { findStamps, type Stamp } from "../blocks/find-stamps.ts";
import { readBlocks, withLineFeeds } from "../blocks/read-blocks.ts";
import { DAY, HOUR, isFiner } from "./calendar.ts";
import { type Context, NO_CONTEXT, type Resolution } from "./context.ts";
import { parseDate } from "./parse-date.ts";
import { type Period, readPeriod, writePeriod } from "./period.ts";
import { readClock } from "./read-clock.ts";
import { type DateOrder, orderOf } from "./read-date.ts";
import { readingOrder, type Turn } from "./reading-order.ts";
import { namesPart, resolveTime, tidy } from "./resolve-time.ts";
import { followStory } from "./story.ts";
import { hasMilitaryTimes, wordsOf } from "./surroundings.ts";
import { isPast, looksOf } from "./tense.ts";
import { declaredZones, offsetOf } from "./zones.ts";

export interface ResolvedTime extends Resolution {
  readonly mention: Mention;
}

export interface ResolvedTimes {
  readonly times: readonly ResolvedTime[];
  readonly stamps: readonly Stamp[];
  readonly problems: readonly Problem[];
}

/** Resolves each time mention against the document's date and the times before it. Given values are kept. */
export function resolveTimes({ text: given, date, mentions = [] }: EventDocument): ResolvedTimes {
  const text = withLineFeeds(given);
  const problems: Problem[] = [];
  const all = mentions.filter(({ kind }) => kind === "time").sort(byPosition);
  const isMilitary = hasMilitaryTimes(all, text);
  const turns = readingOrder(
    all.map((mention) => ({ mention, words: tidy(wordsOf(mention, text, isMilitary)) })),
    text,
  );
  const clocks = new Map(turns.map(({ mention, words }) => [mention, readClock(words).clock?.time]));
  const stamps = findStamps(text, all, (time) => clocks.get(time) !== undefined);
  const written = readWritten(date, problems) ?? (all.length > 0 ? ownDate(text, stamps) : undefined);
  const order = dateOrder(turns, date, written);
  const isListUnordered = isUnordered(
    stamps.flatMap(({ times }) => times.flatMap((time) => clocks.get(time) ?? []).slice(0, 1)),
  );
  const hasTwentyFourHours = all.some((time) => /(?:^|[ T])(?:1[3-9]|2\d):\d\d/.test(time.text));
  const zones = all.length > 0 ? declaredZones(text) : [];
  let stated: { period: Period | undefined } | undefined;
  const later = (): Period | undefined => {
    stated ??= { period: firstStated(turns, order) };
    return stated.period;
  };

  const story = followStory(text, stamps, written !== undefined);
  const times = turns.map(({ mention, words, looks }): ResolvedTime => {
    const { place, ...bearings } = story.bearings(mention);
    const way = looks ?? (place === "stamp" ? undefined : looksOf(mention, text));
    const context: Context = {
      ...bearings,
      id: mention.id,
      written,
      later,
      order,
      hasTwentyFourHours,
      isAnchorNear: bearings.isAnchorNear || looks !== undefined,
      isUnordered: place === "entry" || (place === "stamp" && isListUnordered),
      looks: way,
      isPast: written && !way && isPast(mention, text),
    };
    const declared = zones[firstIndex(zones.length, (at) => (zones[at]?.start ?? 0) > mention.start) - 1];
    const found: Resolution =
      mention.value === undefined
        ? withZone(resolveTime(words, context), declared?.name)
        : {
            value: mention.value,
            period: readPeriod(mention.value),
            isPart: namesPart(words),
            isStated: true,
          };
    story.tell(mention, found, context);
    return { ...found, mention, value: found.value ?? (found.period && writePeriod(found.period)) };
  });

  const [first, ...others] = times.filter(({ isAmbiguous }) => isAmbiguous);
  if (first) {
    const { text: words, start } = first.mention;
    const more = others.length > 0 ? ` and ${others.length} more` : "";
    const message = `${JSON.stringify(words)} at character ${start}${more} could have the day or the month first, and so has neither. Write the month by name, or give the mention a value`;
    problems.push({ code: "ambiguous-date", message });
  }
  return { times, stamps, problems };
}

function withZone(found: Resolution, declared: string | undefined): Resolution {
  const { period, zoneName = period?.zone ?? declared } = found;
  if (!period || !zoneName || !isFiner(period.unit, "day")) return found;
  const zone = offsetOf(zoneName, period.frame.knows === "year" ? period.start : undefined);
  return { ...found, period: { ...period, zone } };
}

/** The day of writing that the text itself gives, in its front matter or on a line such as "Date: 5 March 2024". */
function ownDate(text: string, stamps: readonly Stamp[]): Period | undefined {
  const dateline = stamps.find(({ kind }) => kind === "dateline")?.times[0]?.text;
  return readWritten(readBlocks(text).date, []) ?? readWritten(dateline, []);
}

function firstStated(turns: readonly Turn[], order: DateOrder | undefined): Period | undefined {
  const periods = turns.values().flatMap(({ words }) => {
    const { period, isStated } = /\d{4}/.test(words) ? resolveTime(words, { ...NO_CONTEXT, order }) : {};
    return period && isStated && isFiner(period.unit, "year") ? [period] : [];
  });
  return periods.next().value;
}

/** Whether the day comes first: 25/03/2024 proves it, and so does 04/03/2024 in a text of 5 March 2024. */
function dateOrder(turns: readonly Turn[], date = "", written: Period | undefined): DateOrder | undefined {
  const proven = new Set([date, ...turns.map(({ words }) => words)].flatMap((words) => orderOf(words) ?? []));
  if (proven.size > 0) return proven.size === 1 ? [...proven][0] : undefined;
  const numeric = turns.find(({ words }) => /^(\d\d?)[/.-](?!\1\b)\d\d?[/.-]\d\d/.test(words));
  if (!numeric) return undefined;
  const near = written ?? firstStated(turns, undefined);
  const fitting = (["day-first", "month-first"] as const).filter((order) => {
    const { period } = resolveTime(numeric.words, { ...NO_CONTEXT, order });
    return period && near && !isFiner("day", near.unit) && Math.abs(period.start - near.start) <= 7 * DAY;
  });
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** Whether a list's clock times often step back, other than by passing midnight. */
function isUnordered(clocks: readonly number[]): boolean {
  const steps = clocks.slice(1).map((time, index) => time - (clocks[index] as number));
  const back = steps.filter((step) => (step < 0 && step > -12 * HOUR) || step >= 20 * HOUR);
  return back.length * 4 > steps.length;
}

function readWritten(date: string | undefined, problems: Problem[]): Period | undefined {
  if (!date?.trim()) return undefined;
  try {
    return readPeriod(parseDate(date));
  } catch (error) {
    if (!(error instanceof EreError)) throw error;
    problems.push({ code: "unreadable-date", message: `${error.message} No time was resolved from it.` });
    return undefined;
  }
}
