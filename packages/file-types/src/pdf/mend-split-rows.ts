import { isStamped } from "../stamp.ts";
import { type Cell, type Run, rightOf } from "./find-rows.ts";
import type { Line } from "./read-lines.ts";

/** Joins the two parts of a row that a page's end has cut, so that both have its time. */
export function mendSplitRows(runs: readonly Run[]): Run[] {
  const mended: Run[] = [];
  for (const [at, run] of runs.entries()) {
    const [before, last, next] = [mended.at(-2), mended.at(-1), runs[at + 1]];
    const lines = "cells" in run ? run.cells.flat() : run.lines;
    const cells = last && "cells" in last ? last.cells : [];
    const isOverleaf = cells.length > 0 && cells.flat().every(({ page }) => page < (lines[0] as Line).page);
    const isRest =
      isOverleaf &&
      ("cells" in run
        ? isOneEntry(cells, run.cells, before && "cells" in before ? before.cells : [])
        : next !== undefined && lines.every((line) => line.right <= (cells[1]?.[0]?.left ?? Infinity)));
    if (!isRest) mended.push(run);
    else
      for (const line of lines) (cells.find((cell) => line.left < rightOf(cell)) ?? cells.at(-1))?.push(line);
  }
  return mended;
}

/** Every row of a timeline has a time, so two rows with one between them are one. */
function isOneEntry(first: readonly Cell[], second: readonly Cell[], whole: readonly Cell[]): boolean {
  const hasClock = (cells: readonly Cell[]): boolean => times(cells).some((text) => /\d:\d\d/.test(text));
  const hasTime = hasClock(whole) ? hasClock : (cells: readonly Cell[]) => times(cells).length > 0;
  return hasTime(whole) && hasTime(first) !== hasTime(second);
}

const times = (cells: readonly Cell[]): string[] =>
  cells
    .map((cell) => cell.map(({ text }) => text).join(" "))
    .filter((text) => text.length < 40 && isStamped(text));
