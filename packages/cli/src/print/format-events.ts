import type { Mention } from "@erekit/ere-types";
import type { EventView, TimelineRow } from "@erekit/extract";
import { fit, fitClause, pad, widest, widthOf } from "./fit-text.ts";

export interface Layout {
  readonly width: number;
  /** The width of the largest event number. */
  readonly digits: number;
}

const DATE_WIDTH = 19;
const MOST_NAMED = 3;

/** A row for each event: its number, how it stands to the row above, its date or status, and its clause. */
export function formatEvents(
  events: readonly (EventView | TimelineRow)[],
  { width, digits }: Layout,
): string[] {
  const dates = events.map(({ status, time }) => status ?? (time ? fit(dateOf(time), DATE_WIDTH) : ""));
  const dateWidth = widest(dates);
  return events.map((event, index) => {
    const { sign, note } = "after" in event ? placeOf(event) : { sign: " ", note: "" };
    const date = dateWidth > 0 ? `${pad(dates[index] ?? "", dateWidth)}  ` : "";
    const lead = `  ${sign} ${String(event.number).padStart(digits)}  ${date}`;
    return lead + fitClause(event.clause, width - widthOf(lead + note)) + note;
  });
}

export function signOf({ number, after, withPrevious }: TimelineRow): string {
  if (number === 1) return " ";
  return withPrevious ? "=" : after.includes(number - 1) ? "↓" : "?";
}

function placeOf(row: TimelineRow): { sign: string; note: string } {
  const sign = signOf(row);
  const isPlain = sign === "=" || row.after.every((number) => number === row.number - 1);
  const named = (row.after.length > MOST_NAMED ? "…" : "") + row.after.slice(-MOST_NAMED).join(", ");
  return { sign, note: isPlain ? "" : `  (after ${named})` };
}

const PARTS_OF_DAY: Readonly<Record<string, string>> = {
  MO: "morning",
  AF: "p.m.",
  EV: "evening",
  NI: "night",
};

/** A calendar date if there is one, and otherwise the text's own words, which say more than XXXX-03-05. */
function dateOf({ value = "", text }: Mention): string {
  const [, day, time] = /^(\d{4}(?:-\d\d){0,2})(?:T(.+))?$/.exec(value) ?? [];
  if (!day) return text;
  return time ? `${day} ${PARTS_OF_DAY[time] ?? time}` : day;
}
