import type { Mention } from "@erekit/ere-types";
import { BARE_HOUR, MONTH } from "./find-times.ts";

/** No date is longer, and the patterns that read one need not be quick on a whole page. */
const LONGEST = 80;

const FOUR_DIGITS = /^(?:[01]\d|2[0-3])[0-5]\d$/;
const ONLY_HOUR = new RegExp(`^${BARE_HOUR}$`);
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
  if (ONLY_HOUR.test(words) && /\bat (?:about |around )?$/i.test(before)) return `${words} o'clock`;
  // "over the next year" is a length.
  if (/^the next (?:week|month|year|decade|century)$/.test(words) && /\b(?:over|within) $/i.test(before))
    return words.replace("the next", "1");
  if (
    /^the (?:day|week|month|year)$/.test(words) &&
    /\b(?:(?:earl(?:y|ier)|later?) in|(?:end|start|beginning|middle) of) $/i.test(before)
  )
    return `part of ${words}`;
  if (/^one day$/i.test(words) && /\b(?:will|would|could|may|might) $/.test(before)) return "some day";
  if (
    /\bwill [^.]+ in $/.test(text.slice(Math.max(0, start - 90), start)) &&
    /^[\w -]+ (?:hour|day|week|month|year)s?$/.test(words) &&
    !/^the/.test(words)
  )
    return `${words} from now`;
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
