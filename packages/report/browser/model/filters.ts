import type { Verdict } from "@erekit/scoring";

export interface Filters {
  /** Every view is worked out afresh without these labels, and without links under `least`. */
  readonly labelsOff: readonly string[];
  readonly least: number;
  /** These two only hide links. With a verdict, every link that has it is shown, implied or not. */
  readonly verdict?: Verdict | undefined;
  readonly implied: boolean;
}

export const NO_FILTERS: Filters = { labelsOff: [], least: 0, implied: false };

/** Turns all of `items` off if any is on, and otherwise all on. */
export function toggle<T>(off: readonly T[], items: readonly T[]): T[] {
  const others = off.filter((item) => !items.includes(item));
  return items.every((item) => off.includes(item)) ? others : [...others, ...items];
}
