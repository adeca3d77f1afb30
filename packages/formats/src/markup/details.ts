import type { Mention, Problem, Span } from "@erekit/ere-types";
import { type Details, extentOf } from "./markup.ts";

const oneLine = (text = ""): string | undefined => text.replace(/[\s\p{Cc}]+/gu, " ").trim() || undefined;

/** A phrase is shown as words to retype, since a second span over every event would hide the arrows. */
export function showDetails({ kind, phrase, when, key }: Mention, text: string): Details {
  if (kind !== "event") return {};
  return {
    phrase: phrase && oneLine(text.slice(phrase.start, phrase.end)),
    when: oneLine(when),
    key: key || undefined,
  };
}

export const hasDetails = ({ phrase, when, key }: Details): boolean => Boolean(phrase || when || key);

const TIME_VALUE = /^(?:(?:BC)?[\dX]{4}(?:-[\dA-Z]{2,3}){0,2})?(?:T[\dA-Z][\dA-Z:.+-]*)?$/;

interface Change {
  readonly text: string;
  /** The mention that was sent, and what the tool showed of it. */
  readonly was: Mention | undefined;
  readonly shown: Details;
  readonly returned: Details;
}

/** The mention with the details that the annotator left. It is the same object if none changed. */
export function restoreDetails(mention: Mention, change: Change, problems: Problem[]): Mention {
  const { text, was, shown, returned } = change;
  const [words, typed] = [oneLine(returned.phrase), oneLine(returned.when)];
  const skip = (code: string, what: string): undefined =>
    void problems.push({ code, message: `Skipped, for "${mention.text}" (${mention.id}), ${what}.` });
  const isSame = words === shown.phrase && typed === shown.when && returned.key === shown.key;
  if (mention.kind !== "event" || (mention === was && isSame)) return mention;

  function phraseOf(): Span | undefined {
    if (!words) return undefined;
    // A trigger that was widened takes its phrase with it.
    if (words === shown.phrase && was?.phrase)
      return extentOf([was.phrase, mention].sort((a, b) => a.start - b.start));
    return (
      findAround(words, mention, text) ??
      skip("misplaced-phrase", `the phrase "${words}": the text around that event has other words`)
    );
  }
  function whenOf(): string | undefined {
    if (typed === shown.when) return was?.when;
    const value = typed?.toUpperCase().replace(/(?:^| )(?=\d\d:)/, "T");
    if (!value || TIME_VALUE.test(value)) return value;
    return skip(
      "unreadable-date",
      `the date "${typed}": it is not written as 2024-01-31 or 2024-01-31T14:05`,
    );
  }
  const { phrase: _phrase, when: _when, key: _key, ...rest } = mention;
  const [phrase, when] = [phraseOf(), whenOf()];
  return { ...rest, ...(phrase && { phrase }), ...(when && { when }), ...(returned.key && { key: true }) };
}

/** Where the words hold the trigger, in any letter case and spacing. */
function findAround(words: string, { start, end }: Span, text: string): Span | undefined {
  const pattern = new RegExp(words.split(" ").map(RegExp.escape).join("\\s+"), "iy");
  for (let at = start; at >= Math.max(0, start - 10 * words.length); at--) {
    pattern.lastIndex = at;
    if (pattern.test(text) && pattern.lastIndex >= end) return { start: at, end: pattern.lastIndex };
  }
  return undefined;
}
