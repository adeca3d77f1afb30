import { DAY, isFiner, monthOf, realDay, startOf, weekdayOf, yearOf } from "./calendar.ts";
import { type Context, madeUp, type Resolution } from "./context.ts";
import { CALENDAR, type Frame, type Period, periodAt } from "./period.ts";
import { type DateFields, readDate } from "./read-date.ts";
import { resolveRelative } from "./resolve-relative.ts";

const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const WEEKDAY = /\b(mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?,? ?/;
const DIRECTION = /^(?:this (?=past|coming)|the )?(last|past|previous|next|coming|following|this|that) /;

/** A date, a month, a year or a weekday, with what it leaves out taken from the context. */
export function resolveDate(phrase: string, context: Context): Resolution | undefined {
  const [lead = "", direction = ""] = DIRECTION.exec(phrase) ?? [];
  const step = /last|past|previous/.test(direction) ? -1 : /next|coming|following/.test(direction) ? 1 : 0;
  const isToldFromAnchor = /previous|following|that|the next/.test(lead);
  const [named = "", weekday] = WEEKDAY.exec(phrase) ?? [];
  const words = phrase
    .slice(lead.length)
    .replace(named, "")
    .replace(/^the |[ ,]+$/g, "");
  const { anchor, written, today, isAnchorNear } = context;
  if (weekday && /^(?:of )?(?:last|this|next) week$/.test(words)) {
    const { period: week } = resolveRelative(words.replace("of ", ""), context) ?? {};
    const days = WEEKDAYS.indexOf(weekday.slice(0, 3));
    return week?.frame.knows === "year" ? { period: periodAt(startOf(week.start, "day", days), "day") } : {};
  }
  if (weekday && !words) {
    const isInRange =
      context.looks === "on-from" && Math.abs((written?.start ?? 0) - (anchor?.start ?? 0)) < 14 * DAY;
    const from = isToldFromAnchor || isInRange ? (anchor ?? written) : (today ?? written ?? anchor);
    if (direction === "this" && from?.frame.knows === "year" && !isFiner("day", from.unit) && !context.looks)
      return {
        period: periodAt(
          startOf(startOf(from.start, "week"), "day", WEEKDAYS.indexOf(weekday.slice(0, 3))),
          "day",
        ),
      };
    return { period: findWeekday(WEEKDAYS.indexOf(weekday.slice(0, 3)) + 1, step, from, context) };
  }

  const [, ordinal] = /^(\d\d?)(?:st|nd|rd|th)$/.exec(words) ?? [];
  if (ordinal)
    return { period: findMonth(Number(ordinal), isAnchorNear ? anchor : (written ?? anchor), context) };
  if (/^thanksgiving(?: day)?$/.test(words)) {
    // In the United States, the Thursday from 22 to 28 November.
    const { period } = resolveDate(`${lead}25 november`, context) ?? {};
    const shift = period?.frame.knows === "year" ? 4 - weekdayOf(period.start) : undefined;
    return period && shift !== undefined ? { period: periodAt(period.start + shift * DAY, "day") } : {};
  }
  const [, inner, which] = /^(.+?),? (?:of )?((?:last|this|next) year)$/.exec(words) ?? [];
  if (inner && which) {
    const { period } = resolveRelative(which, context) ?? {};
    return resolveDate(period?.frame.knows === "year" ? `${inner} ${yearOf(period.start)}` : inner, context);
  }

  const date = readDate(words, context.order);
  if (!date) return undefined;
  if (date.isAmbiguous) {
    const value = date.year === undefined ? undefined : `${date.year}-XX-XX`;
    return { value, period: madeUp(context.id, "day"), isAmbiguous: true };
  }
  const { until } = date;
  const year = date.year ?? until?.year;
  if (year !== undefined && year < 0) return { value: `BC${String(-year).padStart(4, "0")}` };
  const isComing =
    context.looks === "ahead" && !today && anchor && written && anchor.end + 365 * DAY < written.start;
  // "last May" counts from the day of writing, whatever the story has reached, and so does what is to come.
  const isSpoken = direction !== "" && !isToldFromAnchor;
  const from = isSpoken
    ? written
    : isToldFromAnchor
      ? anchor
      : isAnchorNear && !isComing
        ? (anchor ?? written)
        : (written ?? anchor);
  const period =
    year === undefined
      ? findYear(date, step, from, { ...context, ...(direction === "this" && { isThisYear: true }) })
      : inYear(date, year, CALENDAR);
  const last = period && until && inYear(until, until.year ?? yearOf(period.start), period.frame);
  if (!period || (last && last.end < period.end)) return {};
  return { period: last ? { ...period, end: last.end } : period, isStated: year !== undefined };
}

function inYear({ month, day }: DateFields, year: number, frame: Frame): Period | undefined {
  const start = realDay(year, month ?? 1, day);
  return start === undefined ? undefined : periodAt(start, day ? "day" : month ? "month" : "year", frame);
}

/** The days before and after a reference within which a date without a year is looked for. */
const REACH = {
  written: { ahead: [30, 335], back: [365, 0], "up-to": [365, 0], "on-from": [0, 365], none: [300, 65] },
  story: { ahead: [30, 335], back: [183, 0], "up-to": [365, 0], "on-from": [0, 365], none: [31, 122] },
} as const;

function findYear(
  date: DateFields,
  step: number,
  from: Period | undefined,
  context: Context & { readonly isThisYear?: boolean },
): Period | undefined {
  const later = from?.frame.knows === "year" || step !== 0 ? undefined : context.later?.();
  if (later) return findYear(date, 0, later, { ...context, written: later, looks: undefined });
  const alone = (): Period | undefined => {
    const { start, frame } = madeUp(context.id, "day", "month");
    return inYear(date, yearOf(start), frame);
  };
  if (!from || isFiner("year", from.unit) || !["year", "month"].includes(from.frame.knows)) return alone();
  const [earlier, same, next] = [-1, 0, 1].map((shift) =>
    inYear(date, yearOf(from.start) + shift, from.frame),
  );
  if (from.unit === "year") return step === 0 ? same : alone();
  if (context.isThisYear) return same;
  if (step < 0) return same && same.end <= from.start ? same : earlier;
  if (step > 0) return same && same.start >= from.end ? same : next;

  const isOver = context.isPast && from === context.written && !date.day;
  const [back, ahead] =
    REACH[from === context.written ? "written" : "story"][context.looks ?? (isOver ? "back" : "none")];
  const near = [same, earlier, next].find(
    (period) => period && period.end > from.start - back * DAY && period.start < from.end + ahead * DAY,
  );
  // A story stays in its year unless it plainly crosses New Year.
  return near ?? same ?? alone();
}

/** "the 9th" is the nearest such day, and rather the one in the direction that the text looks. */
function findMonth(day: number, from: Period | undefined, { looks, written }: Context): Period | undefined {
  if (!from || isFiner("month", from.unit) || !["year", "month"].includes(from.frame.knows)) return undefined;
  const looksAhead = looks ? looks === "ahead" || looks === "on-from" : from !== written;
  const days = (from.unit === "month" ? [0] : [-1, 0, 1]).flatMap((step) => {
    const month = startOf(from.start, "month", step);
    return realDay(yearOf(month), monthOf(month), day) ?? [];
  });
  const distance = (time: number): number => {
    const gap = time - startOf(from.start, "day");
    return Math.abs(gap) * (gap > 0 === looksAhead ? 1 : 3);
  };
  const [nearest] = days.sort((a, b) => distance(a) - distance(b));
  return nearest === undefined ? undefined : periodAt(nearest, "day", from.frame);
}

function findWeekday(weekday: number, step: number, from: Period | undefined, context: Context): Period {
  if (from?.frame.knows !== "year" || isFiner("day", from.unit)) {
    const { start, frame } = madeUp(context.id, "day", "weekday");
    return periodAt(startOf(start, "day", weekday - 1), "day", frame);
  }
  const ahead = (weekday - weekdayOf(from.start) + 7) % 7;
  // A report looks back from its date, and a story moves on.
  const looksAhead =
    context.looks && context.looks !== "on-from" ? context.looks === "ahead" : from !== context.written;
  const days = ahead === 0 ? 7 * step : step > 0 || (step === 0 && looksAhead) ? ahead : ahead - 7;
  return periodAt(startOf(from.start, "day", days), "day");
}
