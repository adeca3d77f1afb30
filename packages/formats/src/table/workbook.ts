import { EreError, type Reader, type Sheet } from "@erekit/ere-types";
import type { Line } from "../text/lines.ts";
import { guessHeader, HEADER_LINES, requireHeader } from "./find-header.ts";
import { readTable } from "./table.ts";

/** Each sheet is read as a table is. One with no text column, such as a summary, is passed over with a warning. */
export const workbookReader = (readSheets: () => Promise<readonly Sheet[]>): Reader => ({
  name: "workbook",
  description: "an Excel workbook, one document a row",
  recognizes: () => false,

  async *read(file, context) {
    const sheets = (await readSheets()).filter(({ rows }) => rows.some((row) => row.some(Boolean)));
    const tables = sheets.map((sheet) => {
      const path = sheets.length > 1 ? `${file.path}[${sheet.name}]` : file.path;
      const lines = linesOf(sheet, path);
      return { path, lines, header: guessHeader(lines.slice(0, HEADER_LINES), context.columns) };
    });
    const [largest] = tables.toSorted((a, b) => b.lines.length - a.lines.length);
    if (!largest) throw new EreError("input", `${file.path} has only empty sheets.`);
    if (!tables.some(({ header }) => header?.known))
      requireHeader(largest.header, largest.path, context.columns);

    for (const { path, lines, header } of tables) {
      if (header?.known) yield* readTable(path, lines, context);
      else context.warn(`Not read: ${path} has no column "${context.columns.textColumn ?? "text"}".`);
    }
  },
});

/** A row of CSV for each of the sheet's, whatever line breaks it holds, so that messages and ids name the sheet's rows. */
const linesOf = ({ rows }: Sheet, path: string): Line[] =>
  rows.map((cells, at) => ({
    text: cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(","),
    end: "\n",
    number: at + 1,
    place: `${path}:${at + 1}`,
  }));
