import { DAY, HOUR, isFiner, startOf } from "./calendar.ts";
import { type Context, madeUp, NO_CONTEXT, type Resolution } from "./context.ts";
import { withHolidayDates } from "./holidays.ts";
import { type Period, partOf, periodAt, writePeriod } from "./period.ts";
import { readAmount, readDuration, withDigits } from "./read-amount.ts";
import { type Clock, readClock, shareEnding } from "./read-clock.ts";
import { resolveDate } from "./resolve-date.ts";
import { resolveNamed } from "./resolve-named.ts";
import { resolveCompared } from "./resolve-quarter.ts";
import { resolveOffset, resolveRelative } from "./resolve-relative.ts";

const PART_OF =
  /^(?:the )?(?:(?:early|earlier|late|later|mid|sometime)(?: in| on)?[ -]|(?:start|beginning|middle|(?:very )?end|rest|(?:a good|early|late|latter|first|second|last) (?:part|half|hours|days|weeks|months)|much|most|part) of |(?:dawn|dusk|daybreak|lunchtime|(?:same|corresponding|comparable) (?:period|time)) (?:on |of |in )?(?=\w)|this time (?=last|next|yesterday|tomorrow))/;
const ROUGHLY =
  /^(?:(?:about|around|approximately|(?:just|shortly) (?:before|after)|up to|roughly|nearly|almost|some|just|only|over|circa|c\.|(?:more|less|fewer) than|(?:well|a little) (?:over|under)|under|close to|at least|as (?:early|late|recently|soon(?! as possible)) as) )+/;

const CLOCK_RANGE =
  /^((?:.+ )?\d\d?(?:[:.h]\d\d){0,2}(?: ?[ap]\.?m\.?)?)(?<!t\d\d:.*)(?:(?<!:\d\d:\d\d)[-–—]|[-–—](?=\d\d:\d\d:)| [-–—] | ?[–—] ?| to )(\d\d?(?:[:.h]\d\d| ?[ap]\.?m).*)$/;
const RECURRING =
  /^(?:each|every) |^(?:mon|tues|wednes|thurs|fri|satur|sun)day(?: (?:morning|afternoon|evening|night))?s$/;
const HALF = /^(?:the )?(first|second|last|latter)[ -]half (?:of )?(\d{4}|\w+ year)$/;
const FROM_NAMED =
  /^(.+?) (before|after|prior|following|from(?= today| tomorrow))(?: to)? (?!to$|last$)(.+)$/;

/** Lower case, single spaces, digits for numbers, and no preposition or punctuation at the ends. */
export const tidy = (text: string): string =>
  withDigits(withHolidayDates(text.toLowerCase().replace(/\s+/g, " ").trim()))
    // Some corpora put spaces around every mark.
    .replace(/(?<=\d) ([:/.]) (?=\d)|(?<=\b[a-z]+) (\.)(?: (?=m\b))?| (,)| (-) (?=[a-z])/g, "$1$2$3$4")
    .replace(/^(?:on|in|at|by|since|until|as of|during|for|throughout|within) |['’]s$|[.,;:]+$/g, "")
    .replace(
      / or (?:so|more|later)\b|^the (?:fiscal )?year (?=\d{4})|\bfiscal (?:year )?(?=\d)|\b(?:fiscal|calendar|financial) (?=year)/g,
      "",
    )
    .replace(/(?:the )?\byear(?:['’]s)?[ -]end$/, "the end of this year")
    .replace(/\bb\.c(?:\.e)?\b\.?/, "bc")
    .replace(/\ba\.d\b\.?/, "ad")
    .replace(/^ad (\d+)$|^(\d+) (?:ad|ce)$/, (_, one, other) => String(one ?? other).padStart(4, "0"));

/** Whether the words name only a part of the period that their value gives. */
export const namesPart = (words: string): boolean => PART_OF.test(words) || ROUGHLY.test(words);

/** Reads one tidied time expression. What cannot be read gives an empty resolution. */
export function resolveTime(phrase: string, context: Context): Resolution {
  const words = phrase.replace(ROUGHLY, "").replace(PART_OF, "");
  const compared = resolveCompared(words, context);
  if (compared) return compared;
  const bc = /^(\d{1,4}) ?bce?$/.exec(words)?.[1];
  if (bc) return { value: `BC${bc.padStart(4, "0")}` };
  if (words.startsWith("the week of ")) {
    const { period } = resolveDate(words.slice("the week of ".length), context) ?? {};
    return period?.unit === "day" && period.frame.knows === "year"
      ? { period: periodAt(period.start, "week") }
      : {};
  }
  const [, from, to] = CLOCK_RANGE.exec(words) ?? [];
  if (from && to && readClock(to).clock) return resolveRange(from, to, context);
  const [, length, side, base] = FROM_NAMED.exec(words) ?? [];
  if (base && length !== "the" && readAmount(length ?? "")) {
    const { period: anchor, zoneName } = resolveTime(base, context);
    return anchor
      ? {
          ...resolveOffset(`${length} ${side === "from" ? "after" : side}`, { ...context, anchor }),
          zoneName,
        }
      : {};
  }
  if (RECURRING.test(words) && (/\bnights?$/.test(words) || !readDuration(words)))
    return { value: writeRecurring(words.replace(/^(?:each|every) |s$/g, "")) };
  const [, half, year] = HALF.exec(phrase) ?? [];
  const { period: whole } = year ? resolveTime(`the end of ${year}`, context) : {};
  if (whole?.unit === "year" && whole.frame.knows === "year")
    return { period: whole, value: `${writePeriod(whole)}-H${half === "first" ? 1 : 2}`, isPart: true };
  const { clock, partOfDay, rest } = readClock(words);
  // "the end of the year" means this one.
  const date =
    words === phrase
      ? rest.replace(/^the (?:full|whole|entire) year$/, context.written ? "this year" : "$&")
      : rest.replace(
          /^the (day|week|month|year|decade|century)$/,
          context.written && !context.isAnchorNear ? "this $1" : "that $1",
        );
  const found = date
    ? (resolveRelative(date, context) ?? resolveNamed(date, context) ?? resolveDate(date, context))
    : undefined;
  const isPart = namesPart(phrase) || Boolean(found?.isPart);

  if (date && !found) return { value: readDuration(words) };
  if (!clock && !partOfDay) return { ...found, isPart };
  const day = found ? found.period : dayReached(context);
  if (!day || isFiner("day", day.unit)) return { ...found, isPart: true };
  const known = { isStated: Boolean(found?.isStated), isAmbiguous: Boolean(found?.isAmbiguous) };
  if (!clock) return { ...known, period: partOfDay && partOf(day, partOfDay), isPart: true };
  const period = found ? onDay(clock, day) : followOn(clock, day, context);
  return { ...known, period, isPart, zoneName: clock.zone };
}

/** "every Friday" is no Friday in particular. */
function writeRecurring(words: string): string | undefined {
  const { period, value } = resolveTime(words, NO_CONTEXT);
  return (value ?? (period && writePeriod(period)))?.replace(/^T/, "XXXX-XX-XXT");
}

/** "9:00 - 11:30 pm": the ends share their day, their zone and their half of the day. */
function resolveRange(from: string, to: string, context: Context): Resolution {
  const first = resolveTime(shareEnding(from, to), context);
  const { period: last } = resolveTime(to, { ...context, anchor: first.period, looks: "on-from" });
  return first.period && last ? { ...first, period: { ...first.period, end: last.end } } : {};
}

function dayReached({ anchor, written, id }: Context): Period {
  if (anchor && !isFiner("day", anchor.unit) && anchor.end - anchor.start <= DAY) return anchor;
  const isNow = written && (!anchor || (anchor.start <= written.start && written.start < anchor.end));
  return isNow && !isFiner("day", written.unit) ? written : madeUp(id, "day");
}

const onDay = ({ time, unit }: Clock, day: Period): Period =>
  periodAt(startOf(day.start, "day") + time, unit, day.frame);

/** A clock time with no date follows on from the story's: past noon, or past midnight. */
function followOn(
  clock: Clock,
  day: Period,
  { anchor, looks, isUnordered, hasTwentyFourHours }: Context,
): Period {
  if (day !== anchor || (day.unit === "day" && !day.partOfDay)) return onDay(clock, day);
  const reached = (day.partOfDay ? (day.start + day.end) / 2 : day.start) - startOf(day.start, "day");
  const isOpen = clock.isTwelveHour && !(hasTwentyFourHours && clock.time >= 10 * HOUR);
  const readings = (isOpen ? [clock.time, (clock.time + 12 * HOUR) % DAY] : [clock.time]).map((time) => {
    const gap = time - reached;
    if (looks === "on-from") return gap < 0 ? time + DAY : time;
    if (looks === "up-to" && !day.partOfDay) return gap > 0 ? time - DAY : time;
    if (isUnordered) return Math.abs(gap) >= 18 * HOUR ? time - Math.sign(gap) * DAY : time;
    if (looks === "back") return reached <= 6 * HOUR && time >= 18 * HOUR ? time - DAY : time;
    const isNextDay = gap <= -12 * HOUR || (reached >= 18 * HOUR && time < 12 * HOUR && gap < -10 * HOUR);
    return isNextDay ? time + DAY : time;
  });
  const [time = 0] = readings.sort((a, b) => Math.abs(a - reached) - Math.abs(b - reached));
  return onDay({ ...clock, time }, day);
}
