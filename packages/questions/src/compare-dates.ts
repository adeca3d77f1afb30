import { readPeriod } from "@erekit/extract";

export const DAY = 86_400_000;
const ZONE = /(?<=T\d\d:\d\d(?::[\d.]+)?)(?:Z|[+-]\d\d:\d\d)$/;

export interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** Where a value lies on the calendar, in UTC if it names a zone. A value with no year lies nowhere. */
export function stretchOf(when: string): Stretch | undefined {
  const period = readPeriod(when.replace(ZONE, ""));
  const [zone = "Z"] = ZONE.exec(when) ?? [];
  const shift = Date.parse(`1970-01-01T00:00${zone}`);
  return period && { start: period.start + shift, end: period.end + shift };
}

export const hasClock = (when: string): boolean => /T\d/.test(when);

/** The milliseconds between two values: 0 if they may be one time, or cannot be compared. */
export function gapBetween(one: string, other: string): number {
  if (one === other) return 0;
  const [a, b] = [stretchOf(complete(one, other)), stretchOf(complete(other, one))];
  return a && b ? Math.max(0, a.start - b.end + 1, b.start - a.end + 1) : 0;
}

/** Takes the year or day that a value lacks from the other, and keeps its zone only if the other has one. */
function complete(when: string, other: string): string {
  const day = /^(?:\d{4}|XXXX)-\d\d-\d\d/.exec(other)?.[0] ?? (other.startsWith("T") ? "XXXX-01-01" : "");
  const dated = (when.startsWith("T") ? day + when : when).replace(
    /^XXXX/,
    /^\d{4}/.exec(other)?.[0] ?? "2000",
  );
  return ZONE.test(other) ? dated : dated.replace(ZONE, "");
}
