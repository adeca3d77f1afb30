import type { Element, Root } from "hast";
import { selectAll } from "hast-util-select";
import { type Handle, toMdast } from "hast-util-to-mdast";
import { h } from "hastscript";
import { gfmTableToMarkdown } from "mdast-util-gfm-table";
import { toMarkdown, type Handle as Write } from "mdast-util-to-markdown";
import { visit } from "unist-util-visit";
import { tidyTable } from "./tidy-table.ts";
import { removeElements, textOf } from "./tree.ts";

const NO_TEXT = /^(?:head|script|style|noscript|template|img|svg|audio|video|iframe|object|input|select|hr)$/;
const HIDDEN = /display\s*:\s*none|visibility\s*:\s*hidden/i;
/** What a link to a heading, or back from a footnote, shows. */
const ANCHOR = /^[#¶§↑↩🔗]\p{Variation_Selector}?$/u;

/** The blocks of some HTML, with only their words: the Markdown is read by a model, and quoted to a person. */
export function writeMarkdown(tree: Root): string {
  removeElements(tree, isUnread);
  const length = textOf(tree).length;
  const tables = new Set(selectAll("table", tree));
  visit(tree, "element", (element) => {
    if (element.tagName === "table" && tables.has(element)) Object.assign(element, tidyTable(element));
    // An archived mail or a report in plain text is served as one such block, and is no code.
    if (element.tagName === "pre" && textOf(element).length > length / 2)
      Object.assign(element, asLines(element));
  });
  const handlers = Object.fromEntries(
    ["a", "b", "strong", "i", "em", "u", "mark", "var"].map((name) => [name, unwrap]),
  );
  return toMarkdown(
    toMdast(tree, {
      handlers: { ...handlers, del: struck, s: struck, strike: struck },
      nodeHandlers: { comment: () => undefined },
    }),
    {
      bullet: "-",
      extensions: [gfmTableToMarkdown({ tablePipeAlign: false })],
      handlers: {
        text: writeText,
        break: (_, __, state) => (state.stack.includes("headingAtx") ? " " : "\n"),
      },
    },
  );
}

function isUnread(element: Element): boolean {
  const { tagName, properties } = element;
  if (NO_TEXT.test(tagName) || properties.hidden === true || HIDDEN.test(String(properties.style)))
    return true;
  return tagName === "a" && ANCHOR.test(textOf(element));
}

const asLines = (pre: Element): Element =>
  h(
    "div",
    textOf(pre)
      .split(/\n\s*\n/)
      .map((paragraph) =>
        h(
          "p",
          paragraph.split("\n").flatMap((line, at) => (at > 0 ? [h("br"), line] : [line])),
        ),
      ),
  );

const unwrap: Handle = (state, element) => state.all(element);
const struck: Handle = (_, element) =>
  textOf(element) ? { type: "text", value: `~~${textOf(element)}~~` } : undefined;

/** Escapes only what would start or end a block. The library's own escapes would split names such as `max_conn`. */
const writeText: Write = ({ value }: { value: string }, _, { stack }, { before }) => {
  const text = value
    .replaceAll("\u00A0", " ")
    .replace(/[\u00AD\u200B\uFEFF]/g, "")
    .replaceAll("<!--", "\\<!--");
  if (stack.includes("tableCell")) return text.replaceAll("|", "\\|");
  return before.endsWith("\n") ? text.trimStart().replace(/^(?:#+ |```|~~~|<)/, "\\$&") : text;
};
