import { DAY, dayAt, HOUR, isFiner, realDay, startOf, type Unit, weekdayOf, yearOf } from "./calendar.ts";

/**
 * Times can be compared only within a frame. "5 March" and "9 March" share one whose year is made up,
 * and "14:05" and "14:40" one whose day is. `knows` says how much of a time in it is real.
 */
export interface Frame {
  readonly id: string;
  readonly knows: "year" | "month" | "weekday" | "clock";
}

export const CALENDAR: Frame = { id: "calendar", knows: "year" };

/** A half-open stretch of time. */
export interface Period {
  readonly frame: Frame;
  readonly unit: Unit;
  readonly start: number;
  readonly end: number;
  readonly partOfDay?: PartOfDay;
  /** "Z" or "+02:00". `start` and `end` stay as the clock on the wall showed them. */
  readonly zone?: string | undefined;
}

/** The hours that each may cover. */
export const PARTS_OF_DAY = { MO: [0, 12], AF: [12, 18], EV: [17, 24], NI: [18, 24] } as const;
export type PartOfDay = keyof typeof PARTS_OF_DAY;

export function periodAt(time: number, unit: Unit, frame = CALENDAR): Period {
  return { frame, unit, start: startOf(time, unit), end: startOf(time, unit, 1) };
}

export function partOf({ start, frame }: Period, partOfDay: PartOfDay): Period {
  const [from, to] = PARTS_OF_DAY[partOfDay];
  const day = startOf(start, "day");
  return { frame, unit: "day", start: day + from * HOUR, end: day + to * HOUR, partOfDay };
}

/** The TimeML value, with X for what the frame made up; nothing if that is all of it. */
export function writePeriod(period: Period): string | undefined {
  const { frame, unit, start, end, partOfDay, zone } = period;
  if (!(yearOf(start) >= 1 && yearOf(end - 1) <= 9999)) return undefined;
  if (!partOfDay && end > startOf(start, unit, 1)) {
    const ends = [start, end - 1].map((time) => writePeriod({ ...periodAt(time, unit, frame), zone }));
    return ends[0] && ends.join("/");
  }
  const iso = new Date(start).toISOString();
  if (isFiner("day", unit)) {
    if (frame.knows === "year") return writeLong(start, unit);
    return frame.knows === "month" && unit === "month" ? `XXXX${iso.slice(4, 7)}` : undefined;
  }
  const day = {
    year: iso.slice(0, 10),
    month: `XXXX${iso.slice(4, 10)}`,
    weekday: `XXXX-WXX-${weekdayOf(start)}`,
    clock: "",
  }[frame.knows];
  if (partOfDay) return `${day}T${partOfDay}`;
  return day + (unit === "day" ? "" : iso.slice(10, unit === "second" ? 19 : 16) + (zone ?? "")) || undefined;
}

function writeLong(start: number, unit: Unit): string {
  if (unit === "week") {
    // ISO 8601 gives a week to the year of its Thursday.
    const thursday = start + 3 * DAY;
    const week = Math.floor((thursday - startOf(thursday, "year")) / (7 * DAY)) + 1;
    return `${writeLong(thursday, "year")}-W${String(week).padStart(2, "0")}`;
  }
  const digits = unit === "century" ? 2 : unit === "decade" ? 3 : unit === "year" ? 4 : 7;
  return new Date(start).toISOString().slice(0, digits).padEnd(4, "X");
}

const VALUE =
  /^(\d{4})(?:-W(\d\d?)|-(\d\d)(?:-(\d\d)(?:T(?:(MO|AF|EV|NI)|(\d\d):(\d\d)(?::(\d\d)(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)?))?)?)?$/;

/** The stretch of the calendar that a value names; nothing for a duration or a partial value. */
export function readPeriod(value: string): Period | undefined {
  if (value.includes("/")) {
    const [from, to] = value.split("/", 2).map(readPeriod);
    return from && to && from.start < to.end ? { ...from, end: to.end } : undefined;
  }
  if (/^\d\d(\dX|XX)$/.test(value))
    return periodAt(dayAt(Number(value.replaceAll("X", "0"))), value.endsWith("XX") ? "century" : "decade");
  const [, year, week, month, day, part, hour, minute, second, zone] = VALUE.exec(value) ?? [];
  const start = year ? realDay(Number(year), Number(month ?? 1), Number(day ?? 1)) : undefined;
  if (start === undefined) return undefined;
  if (week) return periodAt(start + (3 + 7 * (Number(week) - 1)) * DAY, "week");
  if (part) return partOf(periodAt(start, "day"), part as PartOfDay);
  if (!hour) return periodAt(start, day ? "day" : month ? "month" : "year");
  const seconds = (Number(hour) * 60 + Number(minute)) * 60 + Number(second ?? 0);
  return { ...periodAt(start + 1000 * seconds, second ? "second" : "minute"), zone };
}

/** The same stretch in UTC. One that names no zone is taken to be in the usual one. */
export function inUtc(period: Period, usual = "Z"): Period {
  const [hours = 0, minutes = 0] = (period.zone ?? usual).slice(1).split(":").map(Number);
  const east = ((period.zone ?? usual).startsWith("-") ? -1 : 1) * (hours * HOUR + minutes * 60_000);
  return { ...period, start: period.start - east, end: period.end - east, zone: "Z" };
}
