import type { Line } from "./read-lines.ts";

export type Cell = Line[];
/** Lines that stand in cells side by side, or a stretch of lines that do not. */
export type Run = { readonly cells: Cell[] } | { readonly lines: Line[] };

/** In lines. Text that starts again further up than this is a page's next column, and no cell. */
const TALLEST_CELL = 10;

/** A new cell starts wherever the text moves to the right without moving down. Ruling lines are not needed. */
export function findRows(lines: readonly Line[]): Run[] {
  const runs: Run[] = [];
  let cells: Cell[] = [];
  /** The lines since a cell last started: that cell, then perhaps other text, then the next row's first cell. */
  let open: Line[] = [];

  function endRow(rest: readonly Line[]): void {
    let taken = 0;
    if (cells.length > 0) {
      cells.push(rest.slice(0, 1));
      for (taken = 1; taken < rest.length; taken++) {
        const cell = cellAbove(rest[taken] as Line, rest[taken - 1] as Line, cells);
        if (!cell) break;
        cell.push(rest[taken] as Line);
      }
      runs.push({ cells });
    }
    if (taken < rest.length) runs.push({ lines: rest.slice(taken) });
    cells = [];
  }

  for (const line of lines) {
    const before = cells.at(-1);
    const isNextCell =
      before &&
      open.every(({ left, right }) => left >= rightOf(before) && right <= line.left + 1) &&
      isBeside(line, open[0]);
    if (isNextCell && (open.at(-1) as Line).y > line.y - line.size) {
      cells.push(open);
      open = [];
    } else if (isBeside(line, open.at(-1)) && (open.length > 1 || !before)) {
      const first = open.splice(Math.max(firstOfCell(open, line), before ? 1 : 0));
      endRow(open);
      [cells, open] = [[first], []];
    }
    open.push(line);
  }
  endRow(open);
  return runs;
}

export const rightOf = (cell: Cell): number =>
  cell.reduce((most, { right }) => Math.max(most, right), -Infinity);

function isBeside(line: Line, other: Line | undefined): boolean {
  if (other?.page !== line.page || line.left < other.right - 1) return false;
  const rise = (other.y - line.y) / line.size;
  return rise > -0.7 && rise < TALLEST_CELL * 1.2;
}

/** Where the cell to the left of `next` starts, among the lines before it. */
function firstOfCell(lines: readonly Line[], next: Line): number {
  let first = lines.length - 1;
  for (; first > 0; first--) {
    const [above, line] = [lines[first - 1] as Line, lines[first] as Line];
    const drop = (line.y - above.y) / line.size;
    const isStacked =
      above.page === line.page && drop > 0 && above.right <= next.left && above.left < line.right;
    // A cell that is centred in its row may start above its neighbour, by as much as it ends below it.
    const overhang = next.y - above.y - ((lines.at(-1) as Line).y - next.y);
    if (!isStacked || (above.y < next.y - 1 && (drop > 1.4 || overhang > line.size * 1.4))) break;
  }
  return first;
}

/** The cell, after the first, that a line goes on with. It may do so on the next page. */
function cellAbove(line: Line, previous: Line, cells: readonly Cell[]): Cell | undefined {
  if (line.page === previous.page && line.y - previous.y > 3 * line.size) return undefined;
  const cell = cells.findLast((_, at) => at > 0 && line.left >= rightOf(cells[at - 1] as Cell) - 1);
  return cell && line.left < rightOf(cell) + line.size && line.size < previous.size * 1.1 ? cell : undefined;
}
