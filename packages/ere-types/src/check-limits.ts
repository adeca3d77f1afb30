import { LIMITS } from "./document.ts";
import { EreError } from "./error.ts";

type Unit = keyof typeof LIMITS;

/** Refuses a document that is too large. Call it before any work that grows with the document. */
export function checkLimits(size: Partial<Record<Unit, number>>, place: string): void {
  for (const unit of ["characters", "mentions"] as const) {
    const count = size[unit] ?? 0;
    if (count > LIMITS[unit]) throw pastLimit(place, unit, count);
  }
}

/** `count` is left out when the document was not read to its end. */
export function pastLimit(place: string, unit: Unit, count?: number): EreError {
  const [found = "too many", limit] = [count, LIMITS[unit]].map((number) => number?.toLocaleString("en-US"));
  return new EreError(
    "input",
    `${place}: the document has ${found} ${unit}, and the limit is ${limit} ${unit}. Split it into several documents.`,
  );
}
