import type { Span } from "@erekit/ere-types";
import type { Clause } from "./graph-view.ts";

/** Characters on each side. */
const REACH = 60;
/** Words, beside the trigger, that say which event it is. */
const ENOUGH = 2;

const SENTENCE = /(?<!\b(?:[A-Z]|Mr|Mrs|Ms|Dr|St|[ap]\.m))[.!?]["'”’)]*(?:\s|$)|\n\s*\n/;
const CLAUSE = new RegExp(
  String.raw`${SENTENCE.source}|[,;:](?:\s|$)|[()—]|\s[-–]+\s|\b(?:because|so|but|and|after|before|when|while|which|although|until)\b`,
);

/** The clause around a mention, or its part of the sentence if the clause is too bare to tell it by. */
export function clauseOf({ start, end }: Span, text: string): Clause {
  // A word that the reach cuts through is left out whole.
  const left = start > REACH ? text.slice(start - REACH, start).replace(/^\S*\s/, "") : text.slice(0, start);
  const right =
    end + REACH < text.length ? text.slice(end, end + REACH).replace(/\s\S*$/, "") : text.slice(end);
  const within = (border: RegExp): Clause => ({
    before: oneLine(left.split(border).at(-1) ?? "").trimStart(),
    trigger: oneLine(text.slice(start, end)),
    after: oneLine(right.split(border, 1)[0] ?? "").trimEnd(),
  });
  const clause = within(CLAUSE);
  const words = `${clause.before} ${clause.after}`.match(/\S+/g) ?? [];
  const isEnough = words.length >= ENOUGH || /^(?!the |an? )\w+ $/i.test(clause.before);
  return isEnough ? clause : within(SENTENCE);
}

/** Also drops half of an emoji that the reach cut. */
const oneLine = (words: string): string => words.replace(/\s+/g, " ").replace(/\p{Cs}/gu, "");

/** Out to the nearest sentence end on each side, or `reach` characters. */
export function sentenceAround({ start, end }: Span, text: string, reach: number): Span {
  const left =
    text
      .slice(Math.max(0, start - reach), start)
      .split(SENTENCE)
      .at(-1) ?? "";
  const right = text.slice(end, end + reach);
  const stop = SENTENCE.exec(right);
  return {
    start: start - left.length,
    end: end + (stop ? stop.index + stop[0].trimEnd().length : right.length),
  };
}
