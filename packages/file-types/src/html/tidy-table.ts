import type { Element, ElementContent } from "hast";
import { select } from "hast-util-select";
import { h } from "hastscript";
import { visit } from "unist-util-visit";
import { isStamped } from "../stamp.ts";
import { childElements, textOf } from "./tree.ts";

/** A cell of more characters than this is no time or label. */
const SHORT = 60;
const INLINE = /^(?:a|abbr|b|code|del|em|font|i|kbd|mark|s|samp|small|span|strong|sub|sup|time|tt|u|var)$/;

/** A table as Markdown can hold it: one line a row, with no merged cells. One that only lays out a page is unwrapped. */
export function tidyTable(table: Element): Element {
  const rows = [table, ...childElements(table, /^t(?:head|body|foot)$/)]
    .flatMap((section) => childElements(section, /^tr$/))
    .map((row) => childElements(row, /^t[dh]$/));
  const caption = childElements(table, /^caption$/).map(({ children }) => h("p", children));
  if (isLayout(rows))
    return h(
      "div",
      caption,
      rows.flat().map(({ children }) => h("div", children)),
    );

  const hasHeader = isHeader(rows[0] ?? []);
  const grid = unmerge(rows)
    .map((cells, at) =>
      h(
        "tr",
        cells.map((content) => h(at === 0 && hasHeader ? "th" : "td", content)),
      ),
    )
    .filter((row) => textOf(row));
  return h("div", caption, h("table", grid));
}

const isTime = (cell: Element): boolean => textOf(cell).length <= SHORT && isStamped(textOf(cell));

function isLayout(rows: readonly Element[][]): boolean {
  const filled = rows.map((cells) => cells.filter((cell) => textOf(cell)));
  if (filled.every((cells) => cells.length < 2)) return true;
  // One dated row may be a letterhead. Several are a timeline, whatever their cells hold.
  if (filled.filter((cells) => cells.length > 1 && cells.some(isTime)).length > 1) return false;
  return filled.flat().some((cell) => select("table, h1, h2, h3", cell));
}

/** Word and PDF files seldom mark their header. */
function isHeader(cells: readonly Element[]): boolean {
  if (cells.some(isTime)) return false;
  const isName = (cell: Element): boolean => /^[^\d.]{0,24}$/.test(textOf(cell));
  return cells.every(({ tagName }) => tagName === "th") || cells.every(isName);
}

/** A time that spans rows is repeated in each. Other text is not, or its events would happen twice. */
function unmerge(rows: readonly Element[][]): ElementContent[][][] {
  const grid: ElementContent[][][] = rows.map(() => []);
  for (const [at, cells] of rows.entries()) {
    let column = 0;
    for (const cell of cells) {
      while (grid[at]?.[column]) column++;
      const content = inline(cell);
      const { rowSpan = 1, colSpan = 1 } = cell.properties;
      const width = Math.min(Number(colSpan) || 1, 100);
      for (const [below, row] of grid.slice(at, at + (Number(rowSpan) || rows.length)).entries()) {
        for (let right = 0; right < width; right++)
          row[column + right] = right === 0 && (below === 0 || isTime(cell)) ? structuredClone(content) : [];
      }
    }
  }
  return grid.map((row) => Array.from(row, (content) => content ?? []));
}

function inline(cell: Element): ElementContent[] {
  const holder = h("span", cell.children);
  visit(holder, "element", (element) => {
    if (INLINE.test(element.tagName)) return;
    element.tagName = "span";
    element.children = [{ type: "text", value: " " }, ...element.children, { type: "text", value: " " }];
  });
  return holder.children;
}
