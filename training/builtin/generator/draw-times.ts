import { sample } from "@erekit/partition";
import type { Dice } from "./dice.ts";
import { readLists } from "./read-table.ts";

const times = readLists("times");
const COUNT = 4;
const DAY_MS = 86_400_000;

/** Four times, earliest first, in one spelling: each a preposition and then the time in brackets. */
export function drawTimes(dice: Dice): string[] {
  const unit = dice.pick(["day", "day", "day", "minute", "minute", "weekday", "month", "year", "named"]);
  const spelling = dice.pick(times(unit));
  const some = <T>(items: readonly T[]): T[] => sample(items, { size: COUNT, seed: dice.between(0, 1e9) });
  if (unit === "named") return some(spelling.split(" < "));
  const within = (start: number, length: number): number[] =>
    some(Array.from({ length }, (_, at) => start + at));

  const year = dice.between(1905, 2012);
  const month = dice.between(0, 7);
  const monday = Date.UTC(2024, 0, 1);
  const instants: Readonly<Record<string, () => number[]>> = {
    minute: () => within(dice.between(60, 800), dice.pick([45, 600])).map((n) => n * 60_000),
    weekday: () => within(0, 7).map((n) => monday + n * DAY_MS),
    day: () => within(dice.between(1, 28), dice.pick([14, 120])).map((n) => Date.UTC(year, month, n)),
    month: () => within(0, 12).map((n) => Date.UTC(year, n)),
    year: () => within(year, 16).map((n) => Date.UTC(n, month)),
  };
  return (instants[unit]?.() ?? []).map((instant) => spell(new Date(instant), spelling));
}

function spell(date: Date, spelling: string): string {
  const padded = (value: number): string => String(value).padStart(2, "0");
  const [day, hour] = [date.getUTCDate(), date.getUTCHours()];
  const month = times("months")[date.getUTCMonth()] ?? "";
  const suffix = (Math.floor(day / 10) !== 1 && ["st", "nd", "rd"][(day % 10) - 1]) || "th";
  const fields: Readonly<Record<string, string | number | undefined>> = {
    Y: date.getUTCFullYear(),
    B: month,
    b: month.slice(0, 3),
    m: padded(date.getUTCMonth() + 1),
    d: padded(day),
    e: day,
    o: `${day}${suffix}`,
    A: times("weekdays")[date.getUTCDay()],
    H: padded(hour),
    l: hour % 12 || 12,
    M: padded(date.getUTCMinutes()),
    p: hour < 12 ? "am" : "pm",
    P: hour < 12 ? "AM" : "PM",
    q: hour < 12 ? "a.m." : "p.m.",
  };
  return spelling.replace(/%(\w)/g, (_, field: string) => String(fields[field]));
}
