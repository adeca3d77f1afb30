import { EreError, pastLimit } from "@erekit/ere-types";
import type { Line } from "../text/lines.ts";
import { SUSPECT_LENGTH } from "../text/record-buffer.ts";
import { type Dialect, splitCells } from "./split-cells.ts";

export interface Row {
  readonly cells: readonly string[];
  /** Its first line. */
  readonly line: Line;
  readonly lineCount: number;
  readonly fault?: EreError;
}

export interface RowParser {
  push(line: Line): Iterable<Row>;
  end(): Iterable<Row>;
}

/**
 * Joins lines into rows. The library is given one line at a time, so that line ends may be mixed and stay as they are
 * within a cell, and so that a stray quote costs one row: the lines that it swallowed are read again.
 */
export function createRowParser(dialect: Dialect): RowParser {
  let held: Line[] = [];
  let cells: string[] = [];
  let length = 0;
  let isSkipping = false;

  /** Many programs write tabs and no quoting, so a quote there may be only a quote. */
  function asUnquoted({ text }: Line): string[] | undefined {
    const parts = text.split("\t");
    return dialect.delimiter === "\t" && parts.length === dialect.width ? parts : undefined;
  }

  function release(): Line[] {
    const released = held;
    [held, cells, length] = [[], [], 0];
    return released;
  }

  function* startOver(mayBeUnquoted: boolean): Iterable<Row> {
    const [line, ...later] = release() as [Line, ...Line[]];
    const literal = mayBeUnquoted ? asUnquoted(line) : undefined;
    yield literal ? { cells: literal, line, lineCount: 1 } : refused(line, strayQuote(line));
    for (const next of later) yield* push(next);
  }

  function* push(line: Line): Iterable<Row> {
    if (line.fault) {
      yield* end();
      yield refused(line, line.fault);
      return;
    }
    const [first, previous] = [held[0], held.at(-1)];
    const found = splitCells(line.text, dialect, isSkipping || first !== undefined);
    if (isSkipping) {
      isSkipping = found.quotes === "open";
      return;
    }
    held.push(line);
    if (first && held.length === 2 && asUnquoted(first) && asUnquoted(line)) return yield* startOver(true);
    if (found.quotes === "stray") return yield* startOver(!first);

    const [opening = "", ...others] = found.cells;
    cells.push(previous ? `${cells.pop()}${previous.end}${opening}` : opening);
    for (const cell of others) cells.push(cell);
    length += line.text.length + LINE_COST * line.end.length;
    if (found.quotes === "closed") {
      yield { cells, line: first ?? line, lineCount: release().length };
    } else if (length > SUSPECT_LENGTH) {
      release();
      isSkipping = true;
      yield refused(first ?? line, endlessCell(first ?? line));
    }
  }

  function* end(): Iterable<Row> {
    while (held.length > 0) yield* startOver(false);
  }
  return { push, end };
}

/** A line end counts too, so that a cell of nothing else is not held without bound. */
const LINE_COST = 7;

const refused = (line: Line, fault: EreError): Row => ({ cells: [], line, lineCount: 1, fault });

const strayQuote = ({ place }: Line): EreError =>
  new EreError(
    "input",
    `${place}: a quote that opens a cell is not closed at the cell's end. Write each quote inside a quoted cell twice (""), and check that the file was not cut short.`,
  );

const endlessCell = ({ place }: Line): EreError =>
  new EreError(
    "input",
    `${pastLimit(place, "characters").message} If a closing quote is missing instead, add it: nothing up to the next quote is read.`,
  );
