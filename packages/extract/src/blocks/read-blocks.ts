import type { Span } from "@erekit/ere-types";
import { parser, Table } from "@lezer/markdown";
import { isProgram } from "./is-program.ts";
import { SECTION_NAME } from "./section-names.ts";
import { matchSpans } from "./spans.ts";

/** A heading, a paragraph, a list item's paragraph or a table's row, without the mark that opens it. */
export interface Block extends Span {
  readonly kind: "heading" | "paragraph" | "item" | "row" | "header";
  /** Where what it introduces ends: a heading's section, or an item with the items under it. */
  readonly reach: number;
  /** Of a heading. The larger, the deeper. */
  readonly level?: number;
}

export interface Structure {
  readonly blocks: readonly Block[];
  /** Front matter, code, comments and addresses, in order and apart. */
  readonly verbatim: readonly Span[];
  /** What the front matter gives as the date. */
  readonly date: string | undefined;
}

// Links and emphasis are not needed, and take quadratic time on unclosed marks.
const markdown = parser.configure([Table, { remove: ["Link", "Image", "Emphasis", "HTMLBlock", "HTMLTag"] }]);

const FRONT_MATTER =
  /^\uFEFF?(---|\+\+\+) *\n(?=(?:#.*\n)*[a-z][\w-]* ?[:=])[\s\S]*?\n(?:\1|\.\.\.) *(?:\n|$)/i;
const ADDRESS = /\b(?:https?:\/\/|www\.)[^\s<>)|]+|(?<=\]\()[^\s()[\]]+|(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.]+/g;
const COMMENT = /<!--(?:[^<]|<(?!!--))*?-->/g;
/** Authors put a stamp in backticks to make it stand out. */
const STAMP_AS_CODE = /^`+\[?\d[\d\s:/.,TZ+-]*[:/-]\d\d[\w\s:+]{0,12}\]?`+$/;
/** A line that serves as a heading where there are no marks for one: in bold, or a few words and a colon. */
const PLAIN_HEADING =
  /^(?:(\*\*|__)[^*_\n]{1,60}(?<![.!])\1:?|\p{Lu}[\p{L}-]*(?: [\p{L}-]+){0,2}:) *(?=\n|$)/u;
export const PLAIN_LEVEL = 7;

let last: { text: string; structure: Structure } | undefined;

/** Reads any text as Markdown, of which plain prose is a case. Several stages ask, so the last answer is kept. */
export function readBlocks(text: string): Structure {
  if (last?.text !== text) last = { text, structure: parse(text) };
  return last.structure;
}

/** The text with one kind of line end, at the same offsets. */
export const withLineFeeds = (text: string): string => text.replaceAll("\r\n", " \n").replaceAll("\r", "\n");

function parse(written: string): Structure {
  // Every replacement keeps the length, and so the offsets.
  const lines = withLineFeeds(written);
  const [front = ""] = FRONT_MATTER.exec(lines) ?? [];
  const text = (" ".repeat(front.length).replace(/ $/, "\n") + lines.slice(front.length))
    .replace(/^\uFEFF/, " ")
    .replace(/^( *)[•◦▪‣·–—](?=[ \t])/gm, "$1-");

  const blocks: Block[] = [];
  const verbatim: Span[] = front ? [{ start: 0, end: front.length }] : [];
  const items: { end: number; isOpened: boolean }[] = [];
  const addText = (start: number, end: number): void => {
    const item = items.at(-1);
    const head = text.slice(start, Math.min(end, start + 100));
    const heading = item ? 0 : ((PLAIN_HEADING.exec(head) ?? SECTION_NAME.exec(head))?.[0].length ?? 0);
    if (heading)
      blocks.push({ kind: "heading", start, end: start + heading, reach: end, level: PLAIN_LEVEL });
    const reach = item && !item.isOpened ? item.end : end;
    if (start + heading < end)
      blocks.push({
        kind: item ? "item" : "paragraph",
        start: start + heading + Math.sign(heading),
        end,
        reach,
      });
    if (item) item.isOpened = true;
  };
  markdown.parse(text).iterate({
    enter({ name, from: start, to: end }) {
      const [, style, level] = /^(ATX|Setext)Heading(\d)$/.exec(name) ?? [];
      const words = (): string => text.slice(start, end);
      // A rule under a paragraph of plain text does not make a heading of it.
      if (style === "Setext" && /\n.*\n|[.!] *\n/.test(words())) addText(start, end);
      else if (style) blocks.push({ kind: "heading", start, end, reach: end, level: Number(level) });
      else if (name === "ListItem") items.push({ end, isOpened: false });
      else if (name === "Paragraph") addText(start, end);
      else if (name === "TableRow") blocks.push({ kind: "row", start, end, reach: end });
      else if (name === "TableHeader") blocks.push({ kind: "header", start, end, reach: end });
      else if (name === "CodeBlock" && !isProgram(words())) addText(start, end);
      else if (name === "InlineCode") {
        if (isCode(words())) verbatim.push({ start, end });
      } else if (/^(?:CodeBlock|FencedCode)$/.test(name)) verbatim.push({ start, end });
    },
    leave({ name }) {
      if (name === "ListItem") items.pop();
    },
  });
  const others = [ADDRESS, COMMENT].flatMap((pattern) =>
    matchSpans(text, { start: 0, end: text.length }, pattern),
  );
  const date = /^date ?[:=] *["']?([^"'\n]+)/im.exec(front)?.[1]?.trim();
  return { blocks: withSections(blocks, text.length), verbatim: merge([...verbatim, ...others]), date };
}

/** Older texts open a quotation with backticks and close it with apostrophes. */
const isCode = (words: string): boolean =>
  !/^``[^`]*''|^`[^`']*' [^`']*`$/.test(words) && (words.length > 40 || !STAMP_AS_CODE.test(words));

function withSections(blocks: readonly Block[], length: number): Block[] {
  const ends = new Array<number>(PLAIN_LEVEL + 1).fill(length);
  return blocks
    .toReversed()
    .map((block) => {
      if (!block.level) return block;
      const reach = ends[block.level] as number;
      ends.fill(block.start, block.level);
      return { ...block, reach };
    })
    .reverse();
}

function merge(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const previous = span.start < (merged.at(-1)?.end ?? 0) ? (merged.pop() as Span) : span;
    merged.push({ start: previous.start, end: Math.max(previous.end, span.end) });
  }
  return merged;
}

/** Where the list or table that follows a block ends; with none, where the block does. */
export function listEnd(blocks: readonly Block[], index: number): number {
  let end = index;
  while (/item|row|header/.test(blocks[end + 1]?.kind ?? "")) end++;
  return (blocks[end] as Block).end;
}
