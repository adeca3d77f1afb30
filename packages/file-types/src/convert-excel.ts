import type { Sheet } from "@erekit/ere-types";
import readExcelFile from "read-excel-file/universal";
import { checkOfficeFile } from "./check-office-file.ts";

export async function convertExcel(bytes: Uint8Array): Promise<Sheet[]> {
  checkOfficeFile(bytes);
  const sheets = await readExcelFile(new Uint8Array(bytes).buffer, { trim: false });
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(writeCell)) }));
}

function writeCell(value: unknown): string {
  if (value instanceof Date) return writeDate(value);
  // Excel shows 15 digits. Those after them are the noise of binary fractions.
  if (typeof value === "number" && !Number.isInteger(value)) return String(Number(value.toPrecision(15)));
  return typeof value === "boolean" ? String(value).toUpperCase() : String(value ?? "");
}

/** A cell has no zone: the library's UTC is the clock as it was typed. */
function writeDate(date: Date): string {
  const written = new Date(Math.round(date.getTime() / 1000) * 1000)
    .toISOString()
    .replace(/(?::00)?\.000Z$/, "");
  // A time with no date falls on day 0 of the workbook's calendar.
  return /^(?:1899-12-3[01]|1904-01-01)T(.*)/.exec(written)?.[1] ?? written.replace(/T00:00$/, "");
}
