import type { Report } from "./read-collection.ts";
import type { ReadEvent } from "./read-events.ts";
import { contentWords, isStopWord, wordsOf } from "./terms.ts";

const CALENDAR =
  /^(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|(?:Nov|Dec)(?:ember)?|UTC|GMT|[ECMP][SD]?T|CES?T|[AP]M)$/;

/** An event in its report, ready to be compared with another report's. */
export interface ReportedEvent {
  readonly event: ReadEvent;
  readonly report: Report;
  /** All the words of its report, as they are written. */
  readonly words: () => ReadonlySet<string>;
  /** The content words before the trigger, the nearest first. */
  readonly subject: () => readonly string[];
  /** The names in its phrase, before the trigger and after it. */
  readonly names: () => readonly [string[], string[]];
}

export function reportedEvents(report: Report): ReportedEvent[] {
  const words = once(() => new Set(wordsOf(report.text)));
  return report.events.map((event) => {
    const { phrase, quotation } = event.named;
    const at = Math.max(0, phrase.indexOf(event.trigger));
    const isHeadline = /^\p{Lu}/u.test(event.trigger) && at > 0;
    const isName = (word: string): boolean =>
      quotation.startsWith(word) || isHeadline
        ? // A sentence's first word, or any of a headline, has a capital anyway.
          !isStopWord(word) && !words().has(word.toLowerCase()) && !/(?:ers|ors|als|ies)$/.test(word)
        : word !== "I" && !CALENDAR.test(word) && (word.length === 1 || !isStopWord(word));
    // A capitalised word, "db2", or the number in "pump 2" and "Employee #1".
    const namesIn = (side: string): string[] =>
      (
        side.match(
          /(?<![\p{L}\p{N}])(?:\p{Lu}[\p{L}\p{N}]*|\p{L}+\d+)|(?<=#|\p{L}-)\d+|(?<=\p{L}{3} )\d+(?= ?$)/gu,
        ) ?? []
      ).filter(isName);
    return {
      event,
      report,
      words,
      subject: once(() => contentWords(phrase.slice(0, at)).reverse()),
      names: once(() => [namesIn(phrase.slice(0, at)), namesIn(phrase.slice(at + event.trigger.length))]),
    };
  });
}

function once<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}
