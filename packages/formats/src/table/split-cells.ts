/// <reference path="./papaparse.d.ts" />
import Papa from "papaparse";

export interface Dialect {
  readonly delimiter: string;
  /** Whether a space follows each separator, as when people type a table. */
  readonly isSpaced?: boolean;
  /** The header's number of cells, once it is known. */
  readonly width?: number;
}

export interface Cells {
  readonly cells: readonly string[];
  /** `open`: the last cell goes on in the next line. `stray`: a quote closes in the middle of a cell. */
  readonly quotes: "closed" | "open" | "stray";
}

/** The cells on one line. With `isInside`, the line starts within a quoted cell. */
export function splitCells(line: string, { delimiter, isSpaced }: Dialect, isInside: boolean): Cells {
  if (isInside && !line.includes('"')) return { cells: [line], quotes: "open" };
  const text = isInside ? `"${line}` : line;
  const found = parse(text, delimiter);
  if (!isSpaced) return found;
  // A quote opens a cell only right after the separator.
  if (found.cells.slice(1).some((cell) => cell.startsWith(' "'))) return parse(text, `${delimiter} `);
  return { ...found, cells: found.cells.map((cell, at) => (at > 0 ? cell.replace(/^ /, "") : cell)) };
}

function parse(text: string, delimiter: string): Cells {
  const config = { delimiter, newline: "\n" };
  const { data, errors } = Papa.parse(text, config);
  const [first] = errors;
  // The doubled quotes of a cell are undone only once it is closed.
  if (first?.code === "MissingQuotes")
    return { cells: Papa.parse(`${text}"`, config).data[0] ?? [], quotes: "open" };
  return { cells: data[0] ?? [], quotes: first ? "stray" : "closed" };
}
