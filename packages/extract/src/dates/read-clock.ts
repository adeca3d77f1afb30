import { HOUR } from "./calendar.ts";
import type { PartOfDay } from "./period.ts";

export interface Clock {
  /** Milliseconds since midnight. */
  readonly time: number;
  readonly unit: "minute" | "second";
  /** "2:30" may also be twelve hours later. */
  readonly isTwelveHour: boolean;
  readonly zone: string | undefined;
}

export interface TimeOfDay {
  readonly clock?: Clock;
  readonly partOfDay?: PartOfDay;
  /** The other words. "last night" leaves "last day". */
  readonly rest: string;
}

const ZONE = String.raw`(?: ?(z|utc|gmt|[ecmp][sd]t|[ecmp]t|bst|ces?t|[ij]st|ae[sd]t)\b)?(?: ?([+-]\d\d:?\d\d)\b)?`;
const MERIDIEM = String.raw` ?(?:([ap])\.? ?m\b\.?|o['’]clock)`;
// Tried in order. Each captures the hour, minute, second, half of the day and zone.
const CLOCKS = [
  String.raw`\b(\d\d?)(?:[:.](\d\d)(?::(\d\d))?)?${MERIDIEM}`,
  String.raw`(?:\b|(?<=\d)t)(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?()(?: ?h(?:ours|rs)?\b)?`,
  String.raw`(?<!\d[-/,.])\b(\d\d)(\d\d)()()(?: ?h(?:ours|rs)?\b|(?= ?(?:utc|gmt|z)\b))`,
  String.raw`\b(\d\d?)()()()(?= in the (?:morning|afternoon|evening)| at night)`,
].map((pattern) => new RegExp(pattern + ZONE));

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
  const spelled = words
    .replace(/\btonight\b/, "this night")
    .replace(/\b(?:12 )?(?:noon|midday)\b/, "12:00 pm")
    .replace(/\b(?:12 )?midnight\b/, "23:59");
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
    const [found, hours = "", minutes, seconds, half, zone, offset] = pattern.exec(spelled) ?? [];
    if (!found) continue;
    const written = Number(hours);
    if (written > 23 || Number(minutes ?? 0) > 59 || Number(seconds ?? 0) > 59) break;
    const isEarly = half ? half === "a" : partOfDay === "MO" || (partOfDay === "NI" && written % 12 < 6);
    const isSaid = Boolean(half || partOfDay);
    const hour = isSaid && written <= 12 ? (written % 12) + (isEarly ? 0 : 12) : written;
    const clock: Clock = {
      time: hour * HOUR + Number(minutes ?? 0) * 60_000 + Number(seconds ?? 0) * 1000,
      unit: seconds ? "second" : "minute",
      isTwelveHour: !isSaid && written < 12 && !hours.startsWith("0"),
      zone: offset ?? (zone === "z" || zone === "gmt" ? "utc" : zone),
    };
    return { clock, rest: without(spelled.replace(found, " ")) };
  }
  return { ...(partOfDay && { partOfDay }), rest: without(spelled) };
}
