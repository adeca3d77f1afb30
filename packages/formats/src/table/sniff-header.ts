import type { Columns } from "@erekit/ere-types";
import { baseName, isPipe } from "../text/files.ts";
import type { Line } from "../text/lines.ts";
import { guessHeader, HEADER_LINES, type Header } from "./find-header.ts";

/** A folder may hold many thousands of texts, so only a few lines of each are tried. */
const TEXT_FILE_LINES = 12;
/** A short form or list in a .txt file is a text, even if its lines are all alike. */
const LEAST_ROWS = 8;
/** A separator with no space after it, as programs write it. */
const TIGHT_SEPARATOR = /\t|[,;|][^\s\d]|^"?sep=/i;
/** Of a column: short, and no sentence, though "Ref no." is one. */
const NAME = /^(?:[\p{L}_#](?:[^.!?]{0,40}|.{0,10}[.?]))?$/u;

export const linesOf = (head: string, path: string, most = HEADER_LINES): Line[] =>
  head.split(/\r\n?|\n/, most).map((text, at) => ({ text, end: "\n", number: at + 1, place: path }));

/** The header of a table that comes through a pipe, or under a name such as .txt. Nothing, for a text. */
export function sniffHeader(head: string, path: string, columns: Columns): Header | undefined {
  const isPiped = isPipe(path);
  if (/\.(?:md|markdown|log)$/i.test(baseName(path))) return undefined;
  const lines = linesOf(head, path, isPiped ? HEADER_LINES : TEXT_FILE_LINES);
  if (!isPiped && !lines.some(({ text }) => TIGHT_SEPARATOR.test(text))) return undefined;
  const header = guessHeader(lines, columns);
  return header && isPlainlyTable(header, isPiped, columns) ? header : undefined;
}

/** Prose has commas too, and may have the word "text" between two of them. */
function isPlainlyTable(
  { row, dialect, above, below, known }: Header,
  isPiped: boolean,
  columns: Columns,
): boolean {
  const { delimiter, isSpaced, width = 1 } = dialect;
  const isMarkdown = delimiter === "|" && row.cells[0] === "";
  if (isMarkdown) return false;
  if (known > 1 || (known && columns.textColumn !== undefined)) return isPiped || width > 1;
  if (width === 1) return Boolean(known) && isPiped && above.length === 0;
  // The head has lost the tab that an unnamed first column puts before the header.
  const even = below.filter(
    ({ cells }) => cells.length === width || (delimiter === "\t" && cells.length === width + 1),
  );
  const hasNames = row.cells.every((cell) => NAME.test(cell.trim()));
  const isLongEnough = known > 0 || isPiped || even.length >= LEAST_ROWS;
  return (
    even.length >= Math.max(1, below.length / 2) &&
    above.length <= (known ? 5 : 1) &&
    hasNames &&
    !isSpaced &&
    isLongEnough
  );
}
