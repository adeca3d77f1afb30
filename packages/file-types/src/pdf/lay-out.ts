import type { Element, Root } from "hast";
import { h } from "hastscript";
import { createParagraphFinder, median } from "./find-paragraphs.ts";
import { type Cell, findRows, type Run } from "./find-rows.ts";
import { createLineJoiner } from "./join-lines.ts";
import { mendSplitRows } from "./mend-split-rows.ts";
import { BULLET, type Line } from "./read-lines.ts";

/** A PDF has only words at positions. This makes headings, paragraphs, lists and tables of them. */
export function layOut(lines: readonly Line[]): Root {
  const findParagraphs = createParagraphFinder(lines);
  const join = createLineJoiner(lines);
  const runs = dissolveLoneRows(mendSplitRows(findRows(lines)));
  const prose = runs.flatMap((run) => ("lines" in run ? run.lines : []));
  const bodySize = median((prose.length > 10 ? prose : lines).map(({ size }) => size)) ?? 0;

  function block(paragraph: readonly Line[]): Element {
    const text = join(paragraph);
    if (BULLET.test(text)) return h("li", text.replace(BULLET, ""));
    const scale = (paragraph[0] as Line).size / bodySize;
    const isHeading = scale > 1.12 && text.length <= 120 && /\p{L}/u.test(text) && !text.endsWith(".");
    return h(isHeading ? (scale > 1.6 ? "h1" : scale > 1.25 ? "h2" : "h3") : "p", text);
  }

  const row = (cells: readonly Cell[]): Element =>
    h(
      "tr",
      cells.map((cell) => h("td", join(cell))),
    );
  const blocks = runs.flatMap((run) =>
    "lines" in run ? findParagraphs(run.lines).map(block) : row(run.cells),
  );
  return h(null, wrap(wrap(blocks, "tr", "table"), "li", "ul"));
}

/** One row is no table, but a numbered heading, a line with a tab in it, or justified text with a wide space. */
function dissolveLoneRows(runs: readonly Run[]): Run[] {
  const kept: Run[] = [];
  for (const [at, run] of runs.entries()) {
    const isLone = !isRow(runs[at - 1]) && !isRow(runs[at + 1]);
    const lines = "lines" in run ? run.lines : isLone ? asLines(run.cells) : undefined;
    const last = kept.at(-1);
    if (lines && last && "lines" in last) for (const line of lines) last.lines.push(line);
    else kept.push(lines ? { lines: [...lines] } : run);
  }
  return kept;
}

/** Nothing, unless the cells read as one line that goes on below. */
function asLines(cells: readonly Cell[]): Line[] | undefined {
  const [end, ...below] = cells.at(-1) as [Line, ...Line[]];
  const level = [...cells.slice(0, -1).flat(), end];
  if (level.some(({ y }) => Math.abs(y - end.y) > end.size / 4)) return undefined;
  return [{ ...end, left: (level[0] as Line).left, text: level.map(({ text }) => text).join(" ") }, ...below];
}

const isRow = (run: Run | undefined): boolean => run !== undefined && "cells" in run;

/** Puts each stretch of `inner` elements into one `outer`. */
function wrap(elements: readonly Element[], inner: string, outer: string): Element[] {
  const wrapped: Element[] = [];
  for (const element of elements) {
    const last = wrapped.at(-1);
    if (element.tagName !== inner) wrapped.push(element);
    else if (last?.tagName === outer) last.children.push(element);
    else wrapped.push(h(outer, element));
  }
  return wrapped;
}
