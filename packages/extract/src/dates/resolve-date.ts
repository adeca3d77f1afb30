import { DAY, isFiner, realDay, startOf, weekdayOf, yearOf } from "./calendar.ts";
import { type Context, madeUp, type Resolution } from "./context.ts";
import { CALENDAR, type Frame, type Period, periodAt } from "./period.ts";
import { type DateFields, readDate } from "./read-date.ts";

const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const WEEKDAY = /\b(mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?,? ?/;
const DIRECTION = /^(?:this (?=past|coming))?(last|past|previous|next|coming|following|this|that) /;

/** A date, a month, a year or a weekday, with what it leaves out taken from the context. */
export function resolveDate(phrase: string, context: Context): Resolution | undefined {
  const [lead = "", direction = ""] = DIRECTION.exec(phrase) ?? [];
  const step = /last|past|previous/.test(direction) ? -1 : /next|coming|following/.test(direction) ? 1 : 0;
  const isToldFromAnchor = /previous|following|that/.test(direction);
  const [named = "", weekday] = WEEKDAY.exec(phrase) ?? [];
  const words = phrase
    .slice(lead.length)
    .replace(named, "")
    .replace(/^the |[ ,]+$/g, "");
  const { anchor, written, isAnchorNear } = context;
  if (weekday && !words) {
    const from = isToldFromAnchor ? anchor : (written ?? anchor);
    return { period: findWeekday(WEEKDAYS.indexOf(weekday.slice(0, 3)) + 1, step, from, context) };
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
  // "last May" counts from the day of writing, whatever the story has reached.
  const isSpoken = step !== 0 && !isToldFromAnchor;
  const from = isSpoken ? written : isToldFromAnchor || isAnchorNear ? anchor : (written ?? anchor);
  const period = year === undefined ? findYear(date, step, from, context) : inYear(date, year, CALENDAR);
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
  written: { ahead: [30, 335], back: [365, 0], "up-to": [365, 0], none: [300, 65] },
  story: { ahead: [30, 335], back: [183, 0], "up-to": [365, 0], none: [31, 122] },
} as const;

function findYear(
  date: DateFields,
  step: number,
  from: Period | undefined,
  context: Context,
): Period | undefined {
  const alone = (): Period | undefined => {
    const { start, frame } = madeUp(context.id, "day", "month");
    return inYear(date, yearOf(start), frame);
  };
  if (!from || isFiner("year", from.unit) || !["year", "month"].includes(from.frame.knows)) return alone();
  const [earlier, same, later] = [-1, 0, 1].map((shift) =>
    inYear(date, yearOf(from.start) + shift, from.frame),
  );
  if (from.unit === "year") return step === 0 ? same : alone();
  if (step < 0) return same && same.end <= from.start ? same : earlier;
  if (step > 0) return same && same.start >= from.end ? same : later;

  const [back, ahead] = REACH[from === context.written ? "written" : "story"][context.looks ?? "none"];
  const near = [same, earlier, later].find(
    (period) => period && period.end > from.start - back * DAY && period.start < from.end + ahead * DAY,
  );
  // A story stays in its year unless it plainly crosses New Year.
  return near ?? same ?? alone();
}

function findWeekday(weekday: number, step: number, from: Period | undefined, context: Context): Period {
  if (from?.frame.knows !== "year" || isFiner("day", from.unit)) {
    const { start, frame } = madeUp(context.id, "day", "weekday");
    return periodAt(startOf(start, "day", weekday - 1), "day", frame);
  }
  const ahead = (weekday - weekdayOf(from.start) + 7) % 7;
  // A report looks back from its date, and a story moves on.
  const looksAhead = context.looks ? context.looks === "ahead" : from !== context.written;
  const days = ahead === 0 ? 7 * step : step > 0 || (step === 0 && looksAhead) ? ahead : ahead - 7;
  return periodAt(startOf(from.start, "day", days), "day");
}
