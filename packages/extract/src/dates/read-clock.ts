import { HOUR } from "./calendar.ts";
import type { PartOfDay } from "./period.ts";
import { ZONE_NAME, ZONE_OFFSET } from "./zones.ts";

export interface Clock {
  /** Milliseconds since midnight. */
  readonly time: number;
  readonly unit: "minute" | "second";
  /** "2:30" may also be twelve hours later. */
  readonly isTwelveHour: boolean;
  /** As it is written. */
  readonly zone: string | undefined;
}

export interface TimeOfDay {
  readonly clock?: Clock;
  readonly partOfDay?: PartOfDay;
  /** The other words. "last night" leaves "last day". */
  readonly rest: string;
}

const ZONE = new RegExp(
  String.raw`(?<=[\d.]|[ap]m|h|hrs|hours|clock)(?:(${ZONE_OFFSET})(?: \(?${ZONE_NAME}\)?)?| ?\(?(${ZONE_NAME})\)?| (local)(?: time)?\b)`,
  "i",
);
const MERIDIEM = String.raw` ?(?:([ap])(?:\.? ?m\b\.?|(?<=\d\d[ap])\b)|o['’]clock)`;
const HOURS = String.raw` ?h(?:ours|rs)?\b`;
// Tried in order. Each captures the hour, minute, second and half of the day.
const CLOCKS = [
  String.raw`\b(\d\d??)(?:[:.]?(\d\d)(?::(\d\d))?)?${MERIDIEM}`,
  String.raw`(?:\b|(?<=\d)t)(\d\d?)[:h](\d\d)(?::(\d\d)(?:[.,]\d+)?)?(?:${HOURS})?`,
  String.raw`(?<!\d[-/,.])\b(\d\d)\.?(\d\d)(?::(\d\d)(?:${HOURS})?|${HOURS})`,
  String.raw`\b(\d\d?)(?:\.(\d\d))?(?:h\b|(?= in the (?:morning|afternoon|evening)| at night))`,
].map((pattern) => new RegExp(pattern));

/** Other ways to write a clock time, each as one of those above. */
const respell = (words: string): string =>
  words
    .replace(/\btonight\b/, "this night")
    .replace(/\bovernight\b/, "night")
    .replace(
      /^(\d{4})(\d\d)(\d\d)t(\d\d)(\d\d)(\d\d)?/,
      (_, y, m, d, h, min, s) => `${y}-${m}-${d} ${h}:${min}${s ? `:${s}` : ""}`,
    )
    .replace(/^(\d{4})l$/, "$1 local")
    .replace(/(?<=\/\d{4}):(?=\d\d:)/, " ")
    .replace(/\b(?:12 )?(?:noon|midday)\b/, "12:00 pm")
    .replace(/\b(?:12 )?midnight\b/, "12:00 am")
    .replace(
      /\b(?:a )?(half|quarter|\d\d?) (past|to(?<=quarter to)) (\d\d?)(?::00 ([ap])m)?/,
      (_, amount, side, hour, half) => {
        const minutes = amount === "half" ? 30 : amount === "quarter" ? 15 : Number(amount);
        if (side === "past")
          return `${hour}:${String(minutes).padStart(2, "0")} ${half ? `${half}m` : "o'clock"}`;
        return `${Number(hour) - 1 || 12}:${60 - minutes} ${half ? (half === "a" ? "pm" : "am") : "o'clock"}`;
      },
    );

const PARTS: Readonly<Record<string, PartOfDay>> = {
  morning: "MO",
  afternoon: "AF",
  evening: "EV",
  night: "NI",
};
const PART = /(?:\b(?:in the|at) |^the (?=\w+ of ))?\b(morning|afternoon|evening|night)\b(?: of\b)?/;

/**
 * Takes the time of day out of lower-case words. chrono is not asked, because it checks a clock time
 * against the machine's zone, where 02:30 is missing on one night of each year.
 */
export function readClock(words: string): TimeOfDay {
  const plain = respell(words);
  const [named, offset, name, local] = ZONE.exec(plain) ?? [];
  // A zone shows that 1515 is a clock time.
  const spelled = named
    ? plain
        .replace(named, "")
        .replace(/^(?:\d{4}|\d\d\.\d\d)(?=$| (?!h))|(?<=^\d\.\d\d)$/, "$& hours")
        .replace(/^\d\./, "0$&")
    : plain;
  const part = PART.exec(spelled);
  const partOfDay = PARTS[part?.[1] ?? ""];
  const without = (text: string): string =>
    text
      .replace(
        /\b(this|that|last|next|following|previous|same) (?:morning|afternoon|evening|night)\b/,
        "$1 day",
      )
      .replace(/\bthe (?:morning|afternoon|evening|night) (before|after)\b/, "the day $1")
      .replace(PART, " ")
      .replace(/\blocal time\b|\b(?:at|on)\b|[()]/g, " ")
      .replace(/ +/g, " ")
      .replace(/^(?:the(?= *$)|[ ,])+|[ ,]+$/g, "");

  for (const pattern of CLOCKS) {
    const [found, hours = "", minutes, seconds, half] = pattern.exec(spelled) ?? [];
    if (!found) continue;
    const written = Number(hours);
    if (written > (Number(minutes) === 0 ? 24 : 23) || Number(minutes ?? 0) > 59 || Number(seconds ?? 0) > 59)
      break;
    const isEarly = half ? half === "a" : partOfDay === "MO" || (partOfDay === "NI" && written % 12 < 6);
    const isSaid = Boolean(half || partOfDay);
    const hour = isSaid && written <= 12 ? (written % 12) + (isEarly ? 0 : 12) : written;
    const clock: Clock = {
      time: hour * HOUR + Number(minutes ?? 0) * 60_000 + Number(seconds ?? 0) * 1000,
      unit: seconds ? "second" : "minute",
      isTwelveHour: !isSaid && (written < 12 || found.endsWith("clock")) && !/^0|h|^\d{4}/.test(found),
      zone: offset ?? name ?? local,
    };
    return { clock, rest: without(spelled.replace(found, " ")) };
  }
  return { ...(partOfDay && { partOfDay }), rest: without(spelled) };
}

/** The start of a range, with the am or pm and the zone that only its end has: "2:15" to "4:45 pm est". */
export function shareEnding(from: string, to: string): string {
  const { clock: last } = readClock(to);
  if (!last) return from;
  const isBare = /(?:^| )(?:1[0-2]|0?[1-9])(?:[:.]\d\d)?$/.test(from) && /\d ?[ap]\.? ?m\b/.test(to);
  const inHalf = (half: string): string => `${from} ${half}`;
  const isLate = isBare && (readClock(inHalf("pm")).clock?.time ?? 0) <= last.time;
  const isOvernight = isBare && (readClock(inHalf("am")).clock?.time ?? 0) > last.time;
  const words = isBare ? inHalf(isLate || isOvernight ? "pm" : "am") : from;
  return last.zone && !readClock(words).clock?.zone ? `${words} ${last.zone.trim()}` : words;
}
