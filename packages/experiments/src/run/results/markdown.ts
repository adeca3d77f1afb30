import { markdownTable } from "markdown-table";

/** A heading, and each row's cell. A column with no cell in any row is left out. */
export type Column<Row> = readonly [heading: string, cell: (row: Row) => string | false | undefined];

/** The first `textColumns` are aligned to the left. */
export function tableOf<Row>(rows: readonly Row[], columns: readonly Column<Row>[], textColumns = 1): string {
  const used = columns.filter(([, cell]) => rows.some((row) => cell(row)));
  const cells = rows.map((row) => used.map(([, cell]) => cell(row) || ""));
  return markdownTable(
    [used.map(([heading]) => heading), ...cells].map((line) => line.map(asText)),
    { align: used.map((column) => (columns.indexOf(column) < textColumns ? "l" : "r")) },
  );
}

/** Keeps a name or a message from being read as Markdown. */
export const asText = (text: string): string => text.replace(/[\\|<*`[]/g, "\\$&").replace(/\s*\n\s*/g, " ");

export const listOfLines = (lines: readonly string[]): string =>
  lines.map((line) => `- ${asText(line)}`).join("\n");

export const joinBlocks = (blocks: readonly (string | false | undefined)[]): string =>
  `${blocks.filter(Boolean).join("\n\n")}\n`;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
