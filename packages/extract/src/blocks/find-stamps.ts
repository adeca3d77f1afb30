import type { Mention, Span } from "@erekit/ere-types";
import { type Block, listEnd, PLAIN_LEVEL, readBlocks } from "./read-blocks.ts";
import { matchSpans, overlapping } from "./spans.ts";

/** The times that head a part of a text, and that part. Two stamps' parts are nested or apart. */
export interface Stamp extends Span {
  /** An entry is a line, an item or a row. A dateline says when the text was written, and heads nothing. */
  readonly kind: "title" | "section" | "entry" | "dateline";
  readonly times: readonly Mention[];
  /** No heading without a time stands between it and the stamp before. */
  readonly continues: boolean;
}

type IsClock = (time: Mention) => boolean;
type Found = Omit<Stamp, "continues">;

const MARKS = String.raw`[\s#>*_\x60~≈[\]()|,:@–—-]`;
const ROUGHLY = String.raw`around|about|approx\.?|approximately|ca?\.|circa|early|late|mid`;
/** What may stand before a stamp: marks, a log's level, a weekday. */
const LEAD = new RegExp(
  String.raw`^(?:${MARKS}|\b(?:${ROUGHLY}|update[d]?|info|warn|warning|error|debug|fatal|mon|tue|wed|thu|fri|sat|sun|day \d+)(?!\w))*$`,
  "i",
);
const ITEM_LEAD = new RegExp(`^${MARKS}*(?:at|on|in|from|between)(?: (?:${ROUGHLY}))?${MARKS}+$`, "i");
const GLUE = new RegExp(`^(?:${MARKS}|=>|→|\\b(?:at|on|of|to|until|and|${ROUGHLY})(?!\\w))*$`, "i");
const ONLY_MARKS = new RegExp(`^(?:${MARKS}|\\.|\\([^()]{1,20}\\))*$`);
const SEPARATOR = /^(?:[*_`]* ?[:|\])–—\t]|[*_`]* -+ |\*\*|__| {2})/;
const DATELINE = /^[\s*_|-]*(?:date|sent|published|posted|written)[\s*_]*[:|][\s*_]*$/i;
const NUMERIC_DATE = /\d[/.-]\w+[/.-]\d/;
const IS_LENGTH = /(?:\d|\b)(?:sec|second|min|minute|hour|day|week|month|year)s?$/i;
/** Wrapping also brings a time to the start of a line. */
const AWAITS_MORE =
  /\b(?:at|in|on|of|by|to|the|and|from|until|since|about|around|before|after|between|approximately)\s*$/i;

/** The stamps of a text, in order, given its time mentions in order. */
export function findStamps(text: string, mentions: readonly Mention[], isClock: IsClock): Stamp[] {
  const times = mentions.filter(
    ({ text: words }) => !IS_LENGTH.test(words) || /next|following|same/i.test(words),
  );
  if (times.length === 0) return [];
  const { blocks } = readBlocks(text);
  const headings = blocks.filter(({ kind }) => kind === "heading");
  const stamps: Stamp[] = [];
  const alone: number[] = [];
  let continues = false;
  blocks.forEach((block, index) => {
    const own = overlapping(times, block);
    if (block.kind === "heading" && own.length === 0) continues = false;
    if (own.length === 0) return;
    const { start, end, reach } = block;
    const isHeading = block.kind === "heading" && block.level !== PLAIN_LEVEL;
    const found: Found[] = isHeading ? [] : stampLines(text, block, own, isClock);
    if (found.length === 0 && block.kind === "heading")
      found.push({ kind: "section", start, end: reach, times: own });
    else if (found.length === 0 && block.kind === "paragraph") {
      const words = text.slice(start, end).trim();
      if (
        index === 0 &&
        /^[^\n]{1,100}(?<![.!?"”:,])$/.test(words) &&
        /^\s*[^\p{Ll}\s]/u.test(text.slice(end, end + 9))
      )
        found.push({ kind: "title", start, end: text.length, times: own });
      else if (words.length < 160 && words.endsWith(":") && listEnd(blocks, index) > end)
        found.push({ kind: "section", start, end: listEnd(blocks, index), times: own.slice(-2) });
    }
    for (const stamp of found) {
      if (!isHeading && stamp.kind === "section" && stamp.end === stamp.start) alone.push(stamps.length);
      stamps.push({ ...stamp, continues });
      continues = true;
    }
  });
  extendAlone(stamps, alone, headings, blocks[0] as Block, text.length, isClock);

  // The first heading is the title, unless it is one of a series of dated headings.
  const [first] = stamps;
  const peers = headings.filter(({ level = 0 }) => level <= (headings[0]?.level ?? 0));
  const isTitle =
    first?.kind === "section" &&
    first.start === blocks[0]?.start &&
    first.start === peers[0]?.start &&
    (peers[0].level === 1 || peers.length === 1) &&
    peers.slice(1).every((peer) => overlapping(times, peer).length === 0);
  return isTitle ? stamps.with(0, { ...first, kind: "title", end: text.length }) : stamps;
}

/** A time alone on its line is a heading, up to the next like it. One alone at the top is the day of writing. */
function extendAlone(
  stamps: Stamp[],
  alone: number[],
  headings: Block[],
  top: Block,
  length: number,
  isClock: IsClock,
): void {
  const starts = new Set(alone.map((index) => stamps[index]?.start));
  const marked = headings.filter(({ start }) => !starts.has(start));
  let [nextDay, nextAny] = [length, length];
  for (const index of alone.toReversed()) {
    const stamp = stamps[index] as Stamp;
    const hasClock = stamp.times.some(isClock);
    const span = { start: stamp.start + 1, end: hasClock ? nextAny : nextDay };
    const end = overlapping(marked, span).find(({ start }) => start > stamp.start)?.start ?? span.end;
    const isDateline = alone.length === 1 && stamp.start === top.start && !hasClock;
    stamps[index] = isDateline ? { ...stamp, kind: "dateline" } : { ...stamp, end };
    nextAny = stamp.start;
    if (!hasClock) nextDay = stamp.start;
  }
}

/** A stamped line holds until the next one, or as far as its block reaches. */
function stampLines(text: string, block: Block, times: readonly Mention[], isClock: IsClock): Found[] {
  const found: Found[] = [];
  let previous = "";
  for (const line of matchSpans(text, block, /[^\r\n]+/g)) {
    const own = overlapping(times, line);
    const isItem = block.kind === "item" && line.start === block.start;
    const isWrapped = AWAITS_MORE.test(previous.slice(-20));
    const isMidSentence = found.length === 0 && /[\p{Ll},] ?$/u.test(previous.slice(-2));
    const stamp =
      own.length > 0 && !isWrapped
        ? stampLine(text, line, own, { isItem, isMidSentence, isClock })
        : undefined;
    previous = text.slice(line.start, line.end);
    if (!stamp) continue;
    const open = found.at(-1);
    if (open?.kind === "entry") found[found.length - 1] = { ...open, end: Math.min(open.end, line.start) };
    const isRow = previous.includes("|") && block.kind !== "item";
    const isEntry = stamp.kind === "entry" || (stamp.kind === "section" && isItem && block.reach > block.end);
    if (isEntry)
      found.push({ ...stamp, kind: "entry", start: line.start, end: isRow ? line.end : block.reach });
    else found.push({ ...stamp, start: line.start, end: line.start });
  }
  return found;
}

function stampLine(
  text: string,
  line: Span,
  times: readonly Mention[],
  { isItem, isMidSentence, isClock }: { isItem: boolean; isMidSentence: boolean; isClock: IsClock },
): Pick<Stamp, "kind" | "times"> | undefined {
  const head = leadingRun(text, times);
  const lead = text.slice(line.start, (head[0] as Mention).start);
  const rest = text.slice((head.at(-1) as Mention).end, line.end);
  if (lead.length < 30 && DATELINE.test(lead) && ONLY_MARKS.test(rest.slice(0, 60)))
    return { kind: "dateline", times: head };
  if ((lead + rest).replaceAll("\\|", "").includes("|") && !isItem)
    return { kind: "entry", times: inCells(text, line, times) };

  const isExact = head.some((time) => isClock(time) || NUMERIC_DATE.test(time.text));
  const isAlone = rest.length < 60 && ONLY_MARKS.test(rest);
  if (lead.length < 40 && LEAD.test(lead)) {
    if (isAlone) return isMidSentence && rest.includes(".") ? undefined : { kind: "section", times: head };
    const isSetOff = SEPARATOR.test(rest) || (isExact && /^ \p{Lu}/u.test(rest));
    const isDated = isExact || (isItem && head.some(({ text: words }) => /\d/.test(words)));
    if (isSetOff || (isDated && !isMidSentence)) return { kind: "entry", times: head };
  }
  // "- At 14:05 the pump failed", and "- Resolved: 14:05".
  const isShort = isAlone && lead.length < 40;
  return isItem && (isShort || (lead.length < 40 && ITEM_LEAD.test(lead)))
    ? { kind: "entry", times: head }
    : undefined;
}

/** The first time, with those that go on from it: "[3 June], [14:05] to [14:30]". */
function leadingRun(text: string, times: readonly Mention[]): Mention[] {
  const length = times.findIndex((time, index) => {
    const gap = text.slice(times[index - 1]?.end ?? time.start, time.start);
    return gap.length > 20 || !GLUE.test(gap) || /: |\b(?:At|On)\b/.test(gap);
  });
  return times.slice(0, length < 0 ? undefined : length);
}

/** The times that have a cell to themselves, or else the row's first. */
function inCells(text: string, row: Span, times: readonly Mention[]): Mention[] {
  const whole = matchSpans(text, row, /(?:\\\||[^|])+/g).flatMap((cell) => {
    const run = leadingRun(text, overlapping(times, cell));
    if (run.length === 0) return [];
    const others =
      text.slice(cell.start, run[0]?.start).trim() + text.slice(run.at(-1)?.end, cell.end).trim();
    return others.length <= 10 ? run : [];
  });
  return whole.length > 0 ? whole : leadingRun(text, times);
}
