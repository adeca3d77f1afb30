import { LIMITS } from "./document.js";
import { EreError } from "./error.js";

/** Refuses a document that is too large. Call it before any work that grows with the document. */
export function checkLimits(size: Partial<Record<keyof typeof LIMITS, number>>, place: string): void {
  for (const unit of ["characters", "mentions"] as const) {
    const count = size[unit] ?? 0;
    if (count <= LIMITS[unit]) continue;
    const [found, limit] = [count, LIMITS[unit]].map((number) => number.toLocaleString("en-US"));
    throw new EreError(
      "input",
      `${place}: the document has ${found} ${unit}, and the limit is ${limit} ${unit}. Split it into several documents.`,
    );
  }
}
