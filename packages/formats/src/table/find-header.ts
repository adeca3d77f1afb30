import { type Columns, EreError } from "@erekit/ere-types";
import { chooseAmong, distinctNames, matchingNames, namedColumn, ROLES } from "../columns.ts";
import type { Line } from "../text/lines.ts";
import { createRowParser, type Row } from "./row-parser.ts";
import type { Dialect } from "./split-cells.ts";

/** The header must be among a file's first so many lines. */
export const HEADER_LINES = 50;
const DELIMITERS = [",", ";", "\t", "|"];
const SEP_LINE = /^"?sep=(.)"?[,;\t]*$/i;
/** No separator: in a table of one column, a comma is part of the text. */
const NONE = "\0\uFFFF";

export interface Header {
  readonly row: Row;
  readonly dialect: Dialect;
  /** Rows that are not blank. */
  readonly above: readonly Row[];
  readonly below: readonly Row[];
  /** How many of the text, id and date columns it has; 0 without the text. */
  readonly known: number;
}

export const filled = ({ cells }: Row): number => cells.filter((cell) => cell.trim()).length;

/** The row and the separator that look most like a header: first by the columns that we know, then by width. */
export function guessHeader(lines: readonly Line[], columns: Columns): Header | undefined {
  const declared = SEP_LINE.exec(lines[0]?.text ?? "")?.[1];
  const candidates = (declared ? [declared] : DELIMITERS).flatMap((delimiter) => {
    const parser = createRowParser({ delimiter });
    const rows = [
      ...lines.slice(declared ? 1 : 0).flatMap((line) => [...parser.push(line)]),
      ...parser.end(),
    ];
    return rows.filter(filled).map((_, at, all) => asHeader(all, at, delimiter, columns));
  });
  const fit = ({ row, below, dialect }: Header): number =>
    filled(row) > 1 && !dialect.isSpaced
      ? below.filter(({ cells }) => cells.length === row.cells.length).length
      : 0;
  return candidates.sort(
    (a, b) =>
      b.known - a.known ||
      (a.known ? 0 : fit(b) - fit(a) || a.row.line.number - b.row.line.number) ||
      filled(b.row) - filled(a.row) ||
      a.row.line.number - b.row.line.number ||
      b.row.cells.length - a.row.cells.length,
  )[0];
}

function asHeader(rows: readonly Row[], at: number, delimiter: string, columns: Columns): Header {
  const [row, above] = [rows[at] as Row, rows.slice(0, at)];
  const isSpaced = row.cells.length > 1 && row.cells.slice(1).every((cell) => /^(?: |$)/.test(cell));
  const names = isSpaced ? row.cells.map((cell) => cell.replace(/^ "(.*)"$/, "$1")) : row.cells;
  const distinct = distinctNames(names.map((name) => name.trim()));
  const [hasText, ...others] = ROLES.map(
    (role) => matchingNames(distinct, namedColumn(columns, role) ?? role).length > 0,
  );
  const known = 1 + others.filter(Boolean).length;
  // A cell of the data may say "text" too. A title is narrower than its table.
  const isData = known === 1 && above.some((title) => filled(title) >= Math.max(2, filled(row)));
  return {
    row: { ...row, cells: names },
    dialect: {
      delimiter: names.length > 1 ? delimiter : NONE,
      isSpaced: isSpaced && names.slice(1).some(Boolean),
      width: names.length,
    },
    above,
    below: rows.slice(at + 1),
    known: hasText && !isData ? known : 0,
  };
}

export function requireHeader(header: Header | undefined, path: string, columns: Columns): Header {
  if (header?.known) return header;
  const names = header?.row.cells.map((cell) => cell.trim()).filter(Boolean) ?? [];
  throw new EreError(
    "input",
    `${header?.row.line.place ?? path}: the table has no column "${columns.textColumn ?? "text"}". ${chooseAmong(names, "text")} A table needs a header row; for a plain text, say \`from: text\`.`,
  );
}
