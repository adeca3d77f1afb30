// Arithmetic on wall-clock time, held as UTC milliseconds so that no time zone takes part.

/** From the finest. */
const UNITS = ["second", "minute", "hour", "day", "week", "month", "year", "decade", "century"] as const;
export type Unit = (typeof UNITS)[number];

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

const LENGTHS = { second: 1000, minute: 60_000, hour: HOUR, day: DAY, week: 7 * DAY };
const MONTHS = { month: 1, year: 12, decade: 120, century: 1200 };

export const isFiner = (one: Unit, other: Unit): boolean => UNITS.indexOf(one) < UNITS.indexOf(other);

/** Unlike `Date.UTC`, this does not read the year 79 as 1979. Months count from 1, and overflow carries. */
export const dayAt = (year: number, month = 1, day = 1): number =>
  new Date(0).setUTCFullYear(year, month - 1, day);

export const yearOf = (time: number): number => new Date(time).getUTCFullYear();
export const monthOf = (time: number): number => new Date(time).getUTCMonth() + 1;

/** Monday is 1 and Sunday 7. */
export const weekdayOf = (time: number): number => new Date(time).getUTCDay() || 7;

/** The start of the unit that is `steps` after the one in which `time` lies. */
export function startOf(time: number, unit: Unit, steps = 0): number {
  if (unit === "week") return startOf(time, "day", 1 - weekdayOf(time) + 7 * steps);
  if (unit === "second" || unit === "minute" || unit === "hour" || unit === "day")
    return (Math.floor(time / LENGTHS[unit]) + steps) * LENGTHS[unit];
  const months = yearOf(time) * 12 + monthOf(time) - 1;
  return dayAt(0, (Math.floor(months / MONTHS[unit]) + steps) * MONTHS[unit] + 1);
}

/** The day, unless the month has no such day. */
export function realDay(year: number, month: number, day = 1): number | undefined {
  const time = dayAt(year, month, day);
  return monthOf(time) === month && yearOf(time) === year ? time : undefined;
}
