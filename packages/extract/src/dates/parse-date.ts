import { EreError } from "@erekit/ere-types";
import { NO_CONTEXT } from "./context.ts";
import { readPeriod, writePeriod } from "./period.ts";
import { resolveTime, tidy } from "./resolve-time.ts";

/** A document's date as people type it, in ISO 8601. A time of day is kept as written, without its zone. */
export function parseDate(written: string): string {
  const iso = fromUnixTime(written.trim()).replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
  const exact = /^\d{4}(?:-\d\d(?:-\d\d)?)?$/.test(iso);
  if (exact && readPeriod(iso)) return iso;

  const { period, isStated, isAmbiguous, isPart } =
    exact || iso.length > 80 ? {} : resolveTime(tidy(iso), NO_CONTEXT);
  const value = period && isStated && !isPart && /\d{4}/.test(iso) ? writePeriod(period) : undefined;
  if (value && !/[/X]/.test(value)) return value;
  const quoted = JSON.stringify(written.slice(0, 80));
  throw new EreError("usage", `The date ${quoted} ${faultOf(iso, isAmbiguous)}.`);
}

/** Seconds from 2001 to 2030, or the milliseconds that pandas writes; in UTC. No other spelling has these digits. */
function fromUnixTime(written: string): string {
  if (!/^1[0-8]\d{8}(?:\d{3})?$/.test(written)) return written;
  return new Date(Number(written.padEnd(13, "0"))).toISOString().replace("T00:00:00.000Z", "");
}

function faultOf(written: string, isAmbiguous: boolean | undefined): string {
  const fix = "Write it as 2024-03-05 or 5 March 2024";
  const order = "or for a column give `dateOrder`";
  if (isAmbiguous) return `could have its day or its month first. ${fix}, ${order}`;
  // Spreadsheets count from 1900 or from 1904, and the number does not say which.
  if (/^\d{5}(?:[.,]\d+)?$/.test(written))
    return `looks like a spreadsheet's count of days. Format the column as dates, and export it again`;
  const isShort = /^\d\d?([/.-])\d\d?\1\d\d(?!\d)/.test(written);
  return `is not a calendar date with its full year. ${fix}${isShort ? `, ${order}` : ""}`;
}
