import type { Mention, Span } from "@erekit/ere-types";
import { hasPastTense } from "../dates/tense.ts";
import { type Block, listEnd, PLAIN_LEVEL, readBlocks } from "./read-blocks.ts";
import { ACTION_ITEMS, LABEL_WORD, LESSONS } from "./section-names.ts";
import { overlapping, overlaps } from "./spans.ts";

const QUESTION = /^\W*(?:what|where|when|why|who|how|things)\b/i;
const DONE =
  /^\[x\]|\b(?:was|were|had|already|(?:we|I) \w+ed|(?:has|have|['’]ve)(?: been| already| now)? \w+ed)\b/i;

/** Drops the events in code, addresses and labels, and marks those in action items as hypothetical. */
export function screenEvents(text: string, mentions: readonly Mention[]): Mention[] {
  const { blocks, verbatim } = readBlocks(text);
  const times = mentions.filter(({ kind }) => kind === "time");
  const [actions, lessons] = [sections(text, blocks, ACTION_ITEMS), sections(text, blocks, LESSONS)];

  function isLabel(event: Mention, block: Block): boolean {
    const isLabelWord = LABEL_WORD.test(event.text);
    if (block.kind === "heading") {
      const words = text.slice(block.start, block.end);
      const isName = (words.match(/\p{L}+/gu)?.length ?? 0) <= 4 && !hasPastTense(words.toLowerCase());
      return isLabelWord || (!overlaps(times, block) && (isName || QUESTION.test(words)));
    }
    // A table with no header of its own has its first entry in that place.
    if (block.kind === "header") return !overlaps(times, block) || isLabelWord;
    // "**Impact:** none", "Time to detection: 8 minutes"
    const lead = text.slice(Math.max(block.start, event.start - 40), event.start);
    const isFirst = /(?:^|\n)[*_ ]*(?:\p{L}+ ){0,2}$/u.test(lead);
    return isLabelWord && isFirst && /^(?: \p{L}+)?[*_ ]*:/u.test(text.slice(event.end, event.end + 20));
  }

  function isToDo(event: Mention, block: Block): boolean {
    const words = text.slice(block.start, Math.min(block.end, event.end + 300));
    if (/^(?:\[ \]|TODO\b|Action(?: item)?:)/.test(words)) return true;
    if (overlaps(actions, event)) return !DONE.test(words);
    // Among lessons, an item that gives an order: "Test the backups".
    const isOrder =
      /^(?:\w+ly |Always |Never )?(?!(?:The|An?|We|Our|It|This|There|No)\b)\w+(?<!ing|ion|[^s]s)\b(?! (?:is|are|has|can)\b)/;
    return (
      overlaps(lessons, event) &&
      block.kind === "item" &&
      isOrder.test(words) &&
      !hasPastTense(words.toLowerCase())
    );
  }

  return mentions.flatMap((mention): Mention[] => {
    if (mention.kind !== "event") return [mention];
    const [block] = overlapping(blocks, mention);
    if (overlaps(verbatim, mention) || (block && isLabel(mention, block))) return [];
    return [block && isToDo(mention, block) ? { ...mention, status: "hypothetical" } : mention];
  });
}

/** The outermost sections with such a heading. Under an unmarked heading, a list is the whole section. */
function sections(text: string, blocks: readonly Block[], name: RegExp): Span[] {
  const found: Span[] = [];
  blocks.forEach(({ kind, start, end, reach, level }, index) => {
    const isInside = start < (found.at(-1)?.end ?? 0);
    // Authors nest headings carelessly, and a timeline is never a part of another section.
    const isTimeline = kind === "heading" && /timeline|chronology/i.test(text.slice(start, end));
    if (isInside && isTimeline) found.push({ start: (found.pop() as Span).start, end: start });
    // A title that names action items stands over the whole report.
    if (kind !== "heading" || isInside || end - start > 80 || (index === 0 && level === 1)) return;
    if (isTimeline || !name.test(text.slice(start, end))) return;
    const list = level === PLAIN_LEVEL ? listEnd(blocks, index) : end;
    found.push({ start, end: list > end ? list : reach });
  });
  return found;
}
