import { DAY, HOUR, isFiner, startOf } from "./calendar.ts";
import { type Context, madeUp, type Resolution } from "./context.ts";
import { type Period, partOf, periodAt } from "./period.ts";
import { readAmount, withDigits, writeDuration } from "./read-amount.ts";
import { type Clock, readClock } from "./read-clock.ts";
import { resolveDate } from "./resolve-date.ts";
import { resolveNamed } from "./resolve-named.ts";
import { resolveRelative } from "./resolve-relative.ts";

const PART_OF =
  /^(?:the )?(?:(?:early|earlier|late|later|mid|sometime)(?: in| on)?[ -]|(?:start|beginning|middle|end|rest) of )/;
const ROUGHLY = /^(?:(?:about|around|approximately|roughly|nearly|almost|some|just|only|over|circa|c\.) )+/;

/** Lower case, single spaces, digits for numbers, and no preposition or punctuation at the ends. */
export const tidy = (text: string): string =>
  withDigits(text.toLowerCase().replace(/\s+/g, " ").trim())
    .replace(/^(?:on|in|at|during|for) |['’]s$|[.,;:]+$/g, "")
    .replace(/^ad (\d+)$|^(\d+) (?:ad|ce)$/, (_, one, other) => String(one ?? other).padStart(4, "0"));

/** Whether the words name only a part of the period that their value gives. */
export const namesPart = (words: string): boolean => PART_OF.test(words) || ROUGHLY.test(words);

/** Reads one tidied time expression. What cannot be read gives an empty resolution. */
export function resolveTime(phrase: string, context: Context): Resolution {
  const words = phrase.replace(ROUGHLY, "").replace(PART_OF, "");
  const bc = /^(\d{1,4}) ?bce?$/.exec(words)?.[1];
  if (bc) return { value: `BC${bc.padStart(4, "0")}` };
  if (words.startsWith("the week of ")) {
    const { period } = resolveDate(words.slice("the week of ".length), context) ?? {};
    return period?.unit === "day" && period.frame.knows === "year"
      ? { period: periodAt(period.start, "week") }
      : {};
  }
  const { clock, partOfDay, rest } = readClock(words);
  // "the end of the year" means this one.
  const date = words === phrase ? rest : rest.replace(/^the (day|week|month|year)$/, "that $1");
  const found = date
    ? (resolveRelative(date, context) ?? resolveNamed(date, context) ?? resolveDate(date, context))
    : undefined;
  const isPart = namesPart(phrase) || Boolean(found?.isPart);

  if (date && !found) {
    const amount = readAmount(words);
    return amount ? { value: writeDuration(amount) } : {};
  }
  if (!clock && !partOfDay) return { ...found, isPart };
  const day = found ? found.period : dayReached(context);
  if (!day || isFiner("day", day.unit)) return { ...found, isPart: true };
  const known = { isStated: Boolean(found?.isStated), isAmbiguous: Boolean(found?.isAmbiguous) };
  if (partOfDay) return { ...known, period: partOf(day, partOfDay), isPart: true };
  return { ...known, period: clock && onDay(clock, day, found ? undefined : context), isPart };
}

function dayReached({ anchor, written, id }: Context): Period {
  if (anchor && !isFiner("day", anchor.unit) && anchor.end - anchor.start <= DAY) return anchor;
  const isNow = written && (!anchor || (anchor.start <= written.start && written.start < anchor.end));
  return isNow && !isFiner("day", written.unit) ? written : madeUp(id, "day");
}

/** With a context, the clock time follows on from the story's: past noon, or past midnight. */
function onDay({ time, unit, isTwelveHour }: Clock, day: Period, context: Context | undefined): Period {
  const midnight = startOf(day.start, "day");
  if (!context || day !== context.anchor || (day.unit === "day" && !day.partOfDay))
    return periodAt(midnight + time, unit, day.frame);
  const reached = (day.start + day.end) / 2 - midnight;
  const readings = (isTwelveHour ? [time, time + 12 * HOUR] : [time]).flatMap((reading) => {
    if (reached >= 18 * HOUR && reading <= 6 * HOUR && context.looks !== "back") return [reading + DAY];
    return reached <= 6 * HOUR && reading >= 18 * HOUR && context.looks === "back"
      ? [reading - DAY]
      : [reading];
  });
  const [nearest = time] = readings.sort((a, b) => Math.abs(a - reached) - Math.abs(b - reached));
  return periodAt(midnight + nearest, unit, day.frame);
}
