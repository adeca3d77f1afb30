import type { Mention } from "@erekit/ere-types";
import type { Context } from "./context.ts";

/** No date is longer, and the patterns that read one need not be quick on a whole page. */
const LONGEST = 80;
/** How far back a verb is looked for, in characters. */
const CLAUSE = 100;

/** The mention, with a neighbouring word that changes its meaning: "[two days] later", "at [1430]". */
export function wordsOf({ text: words, start, end }: Mention, text: string): string {
  if (words.length > LONGEST) return "";
  const before = text.slice(Math.max(0, start - 16), start);
  const isClock =
    /\b(?:at|about|approximately)\s+$/i.test(before) ||
    /^ (?:local|\w+ (?:daylight|standard)) time/.test(text.slice(end, end + 30));
  if (/^(?:[01]\d|2[0-3])[0-5]\d$/.test(words) && (isClock || (words > "2100" && /around\s+$/i.test(before))))
    return `${words} hours`;
  // "two days before the fire" counts from the fire, so "before" and "after" must end their phrase.
  const after = /^\s+(?:(?:ago|later|earlier|BCE?)\b|(?:before|after)(?=[.,;]))/.exec(
    text.slice(end, end + 12),
  );
  const lead = /\b(?:early|late|mid|last|next)[\s-]$/i.exec(before);
  return (lead?.[0] ?? "") + words + (after?.[0] ?? "");
}

const SENTENCE_END = /[.!?;]["'”’]*\s+(?=[A-Z"“`])|\n\s*\n/;
const AHEAD = `will|shall|won't|should|could|might|due|scheduled|expected|plans?|planned|postponed|(?:is|are) to|as (?:soon|early) as`;
/** An auxiliary takes in the participle after it, so that "will be opened" is one cue. */
const CUES = new RegExp(
  String.raw`(?:\b(${AHEAD})|(['’]ll)|\b(had|since))\b(?: (?:not|be|been|\w+ed)\b)*|\b(?:was|were|said|[a-z]{2,}ed)\b`,
  "gi",
);

/** Which way the last verb before a mention looks, as far as auxiliaries tell. */
export function looksOf({ start, end }: Mention, text: string): Context["looks"] {
  const before =
    text
      .slice(Math.max(0, start - CLAUSE), start)
      .split(SENTENCE_END)
      .at(-1) ?? "";
  const [cue, ahead, will, back] = [...before.matchAll(CUES)].at(-1) ?? [];
  if (!cue) return /^,?(?: \w+){1,4} (?:will|shall)\b/.test(text.slice(end, end + 50)) ? "ahead" : undefined;
  return ahead || will ? "ahead" : back ? "back" : undefined;
}

export interface Turn {
  readonly mention: Mention;
  readonly isCompletedByLast: boolean;
}

/** Text order, except that a time waits for one that completes it: "[14:05] on [3 June]", "[May] to [July 1990]". */
export function readingOrder(times: readonly Mention[], text: string): Turn[] {
  const turns: Turn[] = [];
  const waiting: Turn[] = [];
  times.forEach((mention, index) => {
    const next = times[index + 1];
    if (next && completes(next, mention, text)) waiting.push({ mention, isCompletedByLast: true });
    else {
      turns.push({ mention, isCompletedByLast: false });
      for (const turn of waiting.splice(0).reverse()) turns.push(turn);
    }
  });
  return turns;
}

const CLOCK = /\d:\d\d|\d ?[ap]\.?m\b|noon|midnight|morning|afternoon|evening|night|\d{4} ?h/i;
const YEAR = /\b\d{4}\b/;

function completes(next: Mention, mention: Mention, text: string): boolean {
  if (next.start - mention.end > 12) return false;
  const gap = text.slice(mention.end, next.start).trim();
  if (CLOCK.test(mention.text)) return /^(?:,? ?on|of(?: the)?|,)?$/.test(gap) && !/\d:\d\d/.test(next.text);
  return (
    /^(?:to|and|until|through|of|[-–—,]|)$/.test(gap) && !YEAR.test(mention.text) && YEAR.test(next.text)
  );
}
