import type { Columns, EventDocument, InputFile, ReadContext, Reader } from "@erekit/ere-types";
import { attempt } from "../text/attempt.js";
import { baseName, isPipe } from "../text/files.js";
import { type Line, uncheckedLines } from "../text/lines.js";
import { filled, guessHeader, HEADER_LINES, type Header, requireHeader } from "./find-header.js";
import { createRowParser, type Row } from "./row-parser.js";
import { createRowReader } from "./row-reader.js";

export const csv: Reader = {
  name: "csv",
  description: "a table with a header, one document a row",
  recognizes(head, { path }, columns) {
    const isNamedSo = /\.(?:csv|tsv)$/i.test(baseName(path));
    // Excel saves "Unicode text" and "tab delimited" as .txt.
    if (!isNamedSo && !isPipe(path) && !/\.(?:txt|tab)$/i.test(baseName(path))) return false;
    const header = guessHeader(linesOf(head, path), columns);
    if (!isNamedSo && !(header && isPlainlyTable(header, isPipe(path), columns))) return false;
    return Boolean(requireHeader(header, path, columns));
  },
  read: readTable,
};

/** Another name for `--from`: the separator is always found from the header. */
export const tsv: Reader = { ...csv, name: "tsv" };

const linesOf = (head: string, path: string): Line[] =>
  head.split(/\r\n?|\n/, HEADER_LINES).map((text, at) => ({ text, end: "\n", number: at + 1, place: path }));

/** Prose has commas too, and may have the word "text" between two of them. */
function isPlainlyTable(
  { row, dialect, above, below, known }: Header,
  isPiped: boolean,
  columns: Columns,
): boolean {
  const { delimiter, isSpaced, width = 1 } = dialect;
  // A report may hold a table. Above a table there is at most a title.
  if (above.length > (known ? 5 : 0)) return false;
  if (known && columns.textColumn !== undefined) return isPiped || width > 1;
  if (width === 1) return Boolean(known) && isPiped && above.length === 0;
  if (known && (delimiter === "\t" || (known > 1 && row.cells[0] !== ""))) return true;
  // The head may stop within its last row.
  const sample = below.length > 1 ? below.slice(0, -1) : below;
  const isEven = sample.length > 0 && sample.every(({ cells }) => cells.length === width);
  const hasNames = row.cells.every((cell) => /^(?:[\p{L}_#][\p{L}\w #/()-]{0,40})?$/u.test(cell));
  return isEven && hasNames && !isSpaced;
}

async function* readTable(file: InputFile, context: ReadContext): AsyncIterable<EventDocument> {
  const start: Line[] = [];
  let table: ReturnType<typeof openTable> | undefined;
  for await (const line of uncheckedLines(file)) {
    if (table) yield* table.push(line);
    else if (start.push(line) === HEADER_LINES || line.fault) {
      table = openTable(file, start, context);
      yield* table.push(...start);
    }
  }
  if (!table) {
    table = openTable(file, start, context);
    yield* table.push(...start);
  }
  yield* table.end();
}

function openTable({ path }: InputFile, start: readonly Line[], context: ReadContext) {
  const { columns, warn } = context;
  const { row: header, dialect, above } = requireHeader(guessHeader(start, columns), path, columns);
  const readRow = createRowReader(header, baseName(path), columns);
  const parser = createRowParser(dialect);
  if (above[0]) {
    const title = JSON.stringify(above[0].line.text.slice(0, 60));
    warn(`${header.line.place} is the header. Rows above it are not read: ${above.length}, from ${title}.`);
  }

  let count = 0;
  function* documents(rows: Iterable<Row>): Iterable<EventDocument> {
    for (const row of rows) {
      // Exports that were joined repeat the header.
      if (!row.fault && (filled(row) === 0 || row.line.text.trim() === header.line.text.trim())) continue;
      count++;
      yield* attempt(() => readRow(row), context);
    }
  }
  return {
    *push(...lines: Line[]): Iterable<EventDocument> {
      for (const line of lines) {
        if (line.number >= header.line.number + header.lineCount) yield* documents(parser.push(line));
      }
    },
    *end(): Iterable<EventDocument> {
      yield* documents(parser.end());
      if (count === 0) warn(`${path} has a header and no rows.`);
    },
  };
}
