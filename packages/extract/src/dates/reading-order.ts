import type { Mention } from "@erekit/ere-types";
import { shareEnding } from "./read-clock.ts";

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
const DAY_ALONE = /^\d\d?(?:st|nd|rd|th)?$/;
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
    // "from [3] to [5 June]"
    if (
      next &&
      isRange(index) &&
      DAY_ALONE.test(turn.words) &&
      /^\d\d?[a-z]{0,2} (?:of )?[a-z]{3}/.test(next.words) &&
      !isClock(next)
    )
      return { ...turn, words: next.words.replace(/^\w+/, turn.words) };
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
        !CLOCK.test(next.words) && /^(?:,? ?on(?: the(?: \w+ of)?)?|of(?: the)?|[,|(]|the|)$/.test(gap);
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
