import type { EventView, TimelineRow } from "@erekit/extract";
import { formatWhen } from "@erekit/questions";
import { fit, fitClause, pad, widest, widthOf } from "./fit-text.ts";

export interface Layout {
  readonly width: number;
  /** The width of the largest event number. */
  readonly digits: number;
}

const DATE_WIDTH = 26;
const MOST_NAMED = 3;

/** A row for each event: its number, how it stands to the row above, its date or status, and its clause. */
export function formatEvents(
  events: readonly (EventView | TimelineRow)[],
  { width, digits }: Layout,
): string[] {
  const dates = events.map(
    ({ status, when, time }) => status ?? fit(when ? formatWhen(when) : (time?.text ?? ""), DATE_WIDTH),
  );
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
