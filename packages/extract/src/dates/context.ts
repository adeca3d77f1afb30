import { dayAt, type Unit } from "./calendar.ts";
import { type Frame, type Period, periodAt } from "./period.ts";
import type { DateOrder } from "./read-date.ts";

/** What a time expression is read against. */
export interface Context {
  /** The mention's id, which names any frame that starts with it. */
  readonly id: string;
  /** The document's date. */
  readonly written: Period | undefined;
  /** The time that the story has reached. */
  readonly anchor: Period | undefined;
  /** The anchor is the setting of this very passage, and so counts for more than the document's date. */
  readonly isAnchorNear: boolean;
  /** Which way the wording around it looks: "will", "had", or the start of a range whose end is the anchor. */
  readonly looks: "ahead" | "back" | "up-to" | undefined;
  readonly order: DateOrder | undefined;
}

/** What a time expression turned out to be. With a period, `value` is written from that unless it is given. */
export interface Resolution {
  readonly period?: Period | undefined;
  readonly value?: string | undefined;
  /** It lies somewhere within the period, as "early March" does. */
  readonly isPart?: boolean;
  /** The words alone fix it. */
  readonly isStated?: boolean;
  readonly isAmbiguous?: boolean;
}

/** A Monday in a leap year, where frames without a real date begin. */
const MADE_UP_DAY = dayAt(2000, 6, 5);

export const madeUp = (id: string, unit: Unit, knows: Frame["knows"] = "clock"): Period =>
  periodAt(MADE_UP_DAY, unit, { id: `from ${id}`, knows });
