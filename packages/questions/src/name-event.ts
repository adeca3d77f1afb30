import type { EventDocument, Mention, Span } from "@erekit/ere-types";
import { type EventView, sentenceAround } from "@erekit/extract";
import type { NamedEvent } from "./named-event.ts";

/** Characters on each side of the trigger, in a sentence that runs on. */
const REACH = 240;
/** Words on each side of a trigger that has no phrase. */
const AROUND = 4;
const HANGING = /(?: (?:an?|the|of|in|on|at|to|by|for|from|with|as|its|his|her|their|had|was|that))+$/i;
const LINE_MARK = /^(?:[-*+>|]|#+|\d+[.)]) /;

const oneLine = (words: string): string => words.replace(/\s+/g, " ").trim();
const lengthOf = (span: Span | undefined): number => (span ? span.end - span.start : 0);

export function nameEvent({ id, text }: EventDocument, event: EventView): NamedEvent {
  const { mentions, status, when } = event;
  const fitting = mentions.filter((mention) => mention.status === status);
  // "The pump failed" says more than "the failure".
  const best = fitting.reduce((a, b) => (lengthOf(b.phrase) > lengthOf(a.phrase) ? b : a));
  const phrase = best.phrase ? oneLine(text.slice(best.phrase.start, best.phrase.end)) : wordsAround(event);
  return {
    document: id,
    mention: best.id,
    phrase,
    ...(when && { when }),
    ...(status && { status }),
    quotation: quote(best, text),
  };
}

function wordsAround({ clause: { before, trigger, after } }: EventView): string {
  const [left, right] = [before.split(" ").slice(-AROUND - 1), after.split(" ").slice(0, AROUND + 1)];
  return oneLine(left.join(" ") + trigger + right.join(" ").replace(HANGING, "")).replace(LINE_MARK, "");
}

/** The mention's sentence, which ends where another list item, row or heading starts. */
function quote(mention: Mention, text: string): string {
  const { start, end } = sentenceAround(mention, text, REACH);
  const border = /\n(?=[ \t]*(?:[-*+|#]|\d+[.):]|\[?\d+[-/]\d))|(?<=^#.*)\n/m;
  const [left, right] = [text.slice(start, mention.start), text.slice(mention.end, end)];
  const [before = "", after = ""] = [left.split(border).at(-1), right.split(border)[0]];
  const lead = before.length >= REACH ? `…${before.replace(/^\S*/, "")}` : before;
  const tail = after.length >= REACH ? `${after.replace(/\S*$/, "")}…` : after;
  return oneLine(lead + mention.text + tail).replace(LINE_MARK, "");
}
