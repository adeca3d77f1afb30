import { dayAt, type Unit } from "./calendar.ts";
import { type Frame, type Period, periodAt } from "./period.ts";
import type { DateOrder } from "./read-date.ts";

/** What a time expression is read against. */
export interface Context {
  /** The mention's id, which names any frame that starts with it. */
  readonly id: string;
  /** The document's date. */
  readonly written: Period | undefined;
  /** The day of the entry or section that it stands in, from which "yesterday" counts. */
  readonly today?: Period | undefined;
  /** A date from further on in the text, which gives the year where nothing before does. */
  readonly later?: (() => Period | undefined) | undefined;
  /** The time that the story has reached. */
  readonly anchor: Period | undefined;
  /** The anchor is the setting of this very passage, and so counts for more than the document's date. */
  readonly isAnchorNear: boolean;
  /** Which way the wording around it looks: "will", "had", or one end of a range whose other end is the anchor. */
  readonly looks: "ahead" | "back" | "up-to" | "on-from" | undefined;
  /** A verb in the past tense governs it. */
  readonly isPast?: boolean;
  /** The quarter whose figures the text is giving, such as "2020-Q3". */
  readonly quarter?: string | undefined;
  /** Clock times need not move on from the anchor, as in a list that starts with the latest. */
  readonly isUnordered?: boolean;
  /** The text has times such as 21:00, so its 10:30 is in the morning. */
  readonly hasTwentyFourHours?: boolean;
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
  /** The name of the zone that the words give. */
  readonly zoneName?: string | undefined;
}

/** For words that must speak for themselves. */
export const NO_CONTEXT: Context = {
  id: "alone",
  written: undefined,
  anchor: undefined,
  isAnchorNear: false,
  looks: undefined,
  order: undefined,
};

/** A Monday in a leap year, where frames without a real date begin. */
const MADE_UP_DAY = dayAt(2000, 6, 5);

export const madeUp = (id: string, unit: Unit, knows: Frame["knows"] = "clock"): Period =>
  periodAt(MADE_UP_DAY, unit, { id: `from ${id}`, knows });
