export type Cell = string | number | boolean | undefined;

const NUMBER = /^[+-]?\d+(?:[.,]\d+)?$/;
/** Where a spreadsheet would start a formula. One that separates cells by semicolons starts a cell after each. */
const FORMULA = /^(?=[\t\r]|\s*[=+@＝＋－＠-])|(?<=[;\t\r\n])(?="*[=+@]|"*-\S)/g;

function cell(value: Cell): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = NUMBER.test(value) ? value : value.replace(FORMULA, "'");
  if (!/[",;\t\r\n]|^ | $/.test(text)) return text;
  // Neo4j's LOAD CSV takes a backslash before a quote for an escape, so a space parts them.
  return `"${text.replace(/\\(?="|$)/g, "\\ ").replaceAll('"', '""')}"`;
}

/** One line of CSV, in which no cell is a formula. */
export const csvRow = (cells: readonly Cell[]): string => `${cells.map(cell).join(",")}\r\n`;

/** The first line. Without the byte-order mark, Excel does not take the file for UTF-8. */
export const csvHeader = (names: readonly string[]): string => `\uFEFF${csvRow(names)}`;
