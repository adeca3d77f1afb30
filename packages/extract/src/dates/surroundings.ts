import type { Mention, Span } from "@erekit/ere-types";
import type { Context } from "./context.ts";
import { MONTH } from "./find-times.ts";
import { shareEnding } from "./read-clock.ts";

/** No date is longer, and the patterns that read one need not be quick on a whole page. */
const LONGEST = 80;
/** How far a sentence is followed on either side of a mention, in characters. */
const REACH = 300;

const FOUR_DIGITS = /^(?:[01]\d|2[0-3])[0-5]\d$/;
const ONLY_MONTH = new RegExp(`^${MONTH}$`);
const AT_HEAD = /(?:^|[\n|])[\s>*_•[~-]*$/;

/** Whether a text writes clock times as 1405, so that a number which could be a year is likely one of them. */
export function hasMilitaryTimes(times: readonly Mention[], text: string): boolean {
  const isModern = times.some(({ text: words }) => words.length > 7 && /\b20\d\d\b/.test(words));
  return times.some(({ text: words, start }) => {
    const before = text.slice(Math.max(0, start - 16), start);
    if (/^\d{4}(?::\d\d| ?(?!BC|AD|CE\b)[A-Za-z])/.test(words) && !/^\d{4} [A-Z][a-z]+\.?$/.test(words))
      return true;
    return (
      FOUR_DIGITS.test(words) &&
      (/^0|^2[1-3]/.test(words) ||
        /\bat\s+$/i.test(before) ||
        (isModern && words < "19" && AT_HEAD.test(before)))
    );
  });
}

/** The mention, with a neighbouring word that changes its meaning: "[two days] later", "at [1430]". */
export function wordsOf({ text: words, start, end }: Mention, text: string, isMilitary: boolean): string {
  if (words.length > LONGEST) return "";
  const before = text.slice(Math.max(0, start - 16), start);
  const isClock =
    /^0|^2[1-3]/.test(words) ||
    /\b(?:at|about|approximately)\s+~?$/i.test(before) ||
    /^ (?:local|\w+ (?:daylight|standard)) time/.test(text.slice(end, end + 30)) ||
    (isMilitary &&
      (AT_HEAD.test(before) ||
        (!/^(?:19[5-9]|20[0-2])/.test(words) &&
          /\b(?:around|by|from|to|and|until|between|before|after)\s+$/i.test(before))));
  if ((FOUR_DIGITS.test(words) && isClock) || /^[0-2]\d\.[0-5]\d$/.test(words)) return `${words} hours`;
  // "two days before the fire" counts from the fire, so "before" and "after" must end their phrase.
  const after = /^\s+(?:(?:ago|later|earlier|BCE?)\b|(?:before|after)(?=[.,;]))/.exec(
    text.slice(end, end + 12),
  );
  const isMonth = ONLY_MONTH.test(words);
  const lead = (
    isMonth
      ? /\b(?:early|late|mid|last|next|this|that|following|previous)[\s-]$/i
      : /\b(?:early|late|mid|last|next)[\s-]$/i
  ).exec(before);
  const year = isMonth
    ? /^\s+(?:of\s+)?(?:last|this|next)\s+year/.exec(text.slice(end, end + 20))
    : undefined;
  if (year) return words + year[0];
  return (
    (lead?.[0] ?? "") +
    words +
    (/\d:\d\d|\d{4}$/.test(words) && !/BC/.test(after?.[0] ?? "") ? "" : (after?.[0] ?? ""))
  );
}

const SENTENCE_END =
  /(?<!\b[ap]\.m|\b[A-Z][a-z]?|\bMrs)[.!?;]["'”’]*\s+(?=[A-Z"“`])|(?<=[ap]\.m)\.\s+(?=[A-Z][a-z]* )(?!\w+day)|\n\s*\n|\n(?=[ \t]*(?:[-*#|•]|\d+\. ))/g;

/** The sentence that a span is in, as far as punctuation tells. */
export function sentenceOf({ start, end }: Span, text: string): Span {
  const from = Math.max(0, start - REACH);
  const last = [...text.slice(from, start + 1).matchAll(SENTENCE_END)].at(-1);
  const tail = Math.max(start, end - 4);
  const next = text
    .slice(tail, end + REACH)
    .matchAll(SENTENCE_END)
    .find(({ index }) => tail + index >= end - 1);
  return {
    start: Math.min(start, last ? from + last.index + last[0].length : from),
    end: Math.max(end, next ? tail + next.index : end + REACH),
  };
}

const AHEAD = `will|shall|won't|should|could|might|due(?! to (?:a|an|the)\\b)|(?:re)?scheduled|expect(?:ed|s)?|plans?|planned|postponed|adjourned|upcoming|deadline|intends?|(?:is|are)(?: going| set| slated| about)? to|(?:is|are|been) (?:set for|delayed|moved|put off|pushed back|extended)|as (?:soon|early) as`;
const PAST = `was|were|said|did|took|fell|came|went|began|left|made|told|won|lost|found|met|held|broke|sank|struck|hit|saw|gave|ran|got|became|wrote|spoke|rose|sent|shot|[a-z]{2,}ed`;
/** An auxiliary takes in the participle after it, so that "will be opened" is one cue. */
const CUES = new RegExp(
  String.raw`(?:\b(${AHEAD})|(['’]ll)|\b(had|since))\b(?: (?:not|to|be|been|\w+ed|held|made|sent)\b)*|\b(?:${PAST})\b`,
  "gi",
);
const ANY_PAST = new RegExp(String.raw`\b(?:${PAST}|had|has|have)\b`);
const PRESENT =
  /\b(?:is|are|opens|closes|starts|begins|ends|arrives|leaves|meets|resumes|reopens|returns|takes place|goes|turns|expires|votes|launches|departs)\b/;

/** Which way the last verb before a mention looks, as far as auxiliaries tell. */
export function looksOf(mention: Span, text: string): Context["looks"] {
  if (/^['’]s /.test(text.slice(mention.end, mention.end + 3))) return undefined;
  const sentence = sentenceOf(mention, text);
  const before = text.slice(Math.max(sentence.start, mention.start - 100), mention.start);
  const after = text.slice(mention.end, sentence.end);
  const [cue, ahead, will, back] = [...before.matchAll(CUES)].at(-1) ?? [];
  if (cue) return ahead || will ? "ahead" : back ? "back" : undefined;
  const isToCome =
    /^,?(?: \w+){1,4}(?: will| shall|['’]ll)\b/.test(after) ||
    (PRESENT.test(before) && !ANY_PAST.test(before + after));
  return isToCome ? "ahead" : undefined;
}

export interface Turn {
  readonly mention: Mention;
  /** Tidied, with what they borrow from the other end of a range. */
  readonly words: string;
  /** The time read just before it completes it, or starts the range that it ends. */
  readonly looks?: "up-to" | "on-from";
}

const CLOCK = /\d[:h]\d\d|\d ?[ap]\.?m\b|noon|midnight|o['’]clock|^\d{4} |\d\.\d\d h|\dh\b/;
const PART_OF_DAY = /^(?:the )?(?:early |late )?(?:morning|afternoon|evening|night)$/;
const HAS_DATE =
  /[a-z]{3,} \d+(?:st|nd|rd|th|,| \d{4})|\d[-/]\w+[-/]\d|day\b|\d (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/;
const YEAR = /\b\d{4}\b/;
const isClock = ({ words }: Turn): boolean =>
  CLOCK.test(words) && !HAS_DATE.test(words.replace("daylight", ""));

/** Text order, except that a time waits for one that completes it: "[14:05] on [3 June]", "[May] to [July 1990]". */
export function readingOrder(times: readonly Turn[], text: string): Turn[] {
  const gapAfter = (index: number): string | undefined => {
    const [end, start] = [times[index]?.mention.end, times[index + 1]?.mention.start];
    if (end === undefined || start === undefined || start - end > 24) return undefined;
    const gap = text.slice(end, start);
    return /[\r\n]/.test(gap) && !/[a-z]/.test(gap) ? undefined : gap.replace(/[*_~]/g, "").trim();
  };
  const isRange = (index: number): boolean => {
    const gap = gapAfter(index)?.replace(/ (?:about|around|approximately|the)$/, "") ?? "";
    const { start = 0 } = times[index]?.mention ?? {};
    return (
      /^(?:to|until|till|through|=>|→)$/.test(gap) ||
      (gap === "and" && /between (?:\w+ )?~?$/i.test(text.slice(Math.max(0, start - 24), start)))
    );
  };
  const turns = times.map((turn, index): Turn => {
    const next = times[index + 1];
    const words = next && isRange(index) && isClock(next) ? shareEnding(turn.words, next.words) : turn.words;
    return { ...turn, words };
  });

  const waits = turns.map(() => false);
  for (let index = turns.length - 2; index >= 0; index--) {
    const [last, turn, next] = [turns[index - 1], turns[index] as Turn, turns[index + 1] as Turn];
    const gap = gapAfter(index);
    if (gap === undefined) continue;
    if (!isClock(turn) && !PART_OF_DAY.test(turn.words))
      waits[index] =
        /^(?:to|and|until|through|of|[-–—,]|)$/.test(gap) &&
        !YEAR.test(turn.words) &&
        YEAR.test(next.words) &&
        !isClock(next);
    else if (
      last &&
      !isClock(last) &&
      /^(?:,? ?(?:at|from|between)|[,|–-]|)$/.test(gapAfter(index - 1) ?? "?") &&
      !/^,? ?on$/.test(gap)
    )
      continue;
    else if (isClock(next)) waits[index] = isRange(index) && Boolean(waits[index + 1]);
    else
      waits[index] =
        !CLOCK.test(next.words) && /^(?:,? ?on(?: the \w+ of)?|of(?: the)?|[,|(]|the|)$/.test(gap);
  }

  const ordered: Turn[] = [];
  const waiting: Turn[] = [];
  for (const [index, turn] of turns.entries()) {
    if (waits[index]) {
      waiting.push({ ...turn, looks: "up-to" });
      continue;
    }
    const isEnd =
      waiting.length === 0 && isRange(index - 1) && isClock(turn) === isClock(turns[index - 1] as Turn);
    ordered.push(isEnd ? { ...turn, looks: "on-from" } : turn);
    for (const one of waiting.splice(0).reverse()) ordered.push(one);
  }
  return ordered;
}
