import { EreError } from "@erekit/ere-types";
import { readPeriod, writePeriod } from "./period.js";
import { resolveTime, tidy } from "./resolve-time.js";

/** A document's date as people type it, in ISO 8601. A time of day is kept as written, without its zone. */
export function parseDate(written: string): string {
  const iso = written.trim().replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
  const exact = /^\d{4}(?:-\d\d(?:-\d\d)?)?$/.test(iso);
  if (exact && readPeriod(iso)) return iso;

  const nothing = { anchor: undefined, written: undefined, looks: undefined, order: undefined };
  const { period, isStated, isAmbiguous, isPart } =
    exact || iso.length > 80 ? {} : resolveTime(tidy(iso), { ...nothing, id: "date", isAnchorNear: false });
  const value = period && isStated && !isPart && /\d{4}/.test(iso) ? writePeriod(period) : undefined;
  if (value && !/[/X]/.test(value)) return value;
  const fault = isAmbiguous
    ? "could have its day or its month first"
    : "is not a calendar date with its full year";
  const quoted = JSON.stringify(written.slice(0, 80));
  throw new EreError("usage", `The date ${quoted} ${fault}. Write it as 2024-03-05 or 5 March 2024.`);
}
