import type { EventDocument, ReadContext, Reader } from "@erekit/ere-types";
import { attempt } from "../text/attempt.ts";
import { baseName } from "../text/files.ts";
import { type Line, uncheckedLines } from "../text/lines.ts";
import { filled, guessHeader, HEADER_LINES, requireHeader } from "./find-header.ts";
import { createRowParser, type Row } from "./row-parser.ts";
import { createRowReader } from "./row-reader.ts";
import { linesOf, sniffHeader } from "./sniff-header.ts";

export const csv: Reader = {
  name: "csv",
  description: "a table with a header, one document a row",
  recognizes(head, { path }, columns) {
    const isNamedSo = /\.(?:csv|tsv)$/i.test(baseName(path));
    const header = isNamedSo ? guessHeader(linesOf(head, path), columns) : sniffHeader(head, path, columns);
    return (isNamedSo || header !== undefined) && Boolean(requireHeader(header, path, columns));
  },
  read: (file, context) => readTable(file.path, uncheckedLines(file), context),
};

/** Another name for `--from`: the separator is always found from the header. */
export const tsv: Reader = { ...csv, name: "tsv" };

export async function* readTable(
  path: string,
  lines: AsyncIterable<Line> | Iterable<Line>,
  context: ReadContext,
): AsyncIterable<EventDocument> {
  const start: Line[] = [];
  let table: ReturnType<typeof openTable> | undefined;
  for await (const line of lines) {
    if (table) yield* table.push(line);
    else if (start.push(line) === HEADER_LINES || line.fault) {
      table = openTable(path, start, context);
      yield* table.push(...start);
    }
  }
  if (!table) {
    table = openTable(path, start, context);
    yield* table.push(...start);
  }
  yield* table.end();
}

function openTable(path: string, start: readonly Line[], context: ReadContext) {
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
