import {
  byPosition,
  EreError,
  type EventDocument,
  firstIndex,
  type Mention,
  type Passage,
  type Span,
} from "@erekit/ere-types";

/** Characters to try first. Growing from here keeps the cost of a trial near that of a window. */
const FIRST_TRIAL = 4096;

/**
 * The whole document, or all that is `within`, if it fits, and otherwise the longest stretches that do, each starting
 * halfway through the last. Every mention is whole in at least one. This is where gold is left behind.
 */
export function* windows(
  document: EventDocument,
  fits: (passage: Passage) => boolean,
  within: Span = { start: 0, end: document.text.length },
): Iterable<Passage> {
  const { text, date } = document;
  const mentions = (document.mentions ?? []).toSorted(byPosition);
  const sentenceStarts = (document.sentences ?? []).map(({ start }) => start).sort((a, b) => a - b);

  function passage(start: number, end: number): Passage {
    const from = firstIndex(mentions.length, (index) => (mentions[index] as Mention).start >= start);
    const to = firstIndex(mentions.length, (index) => (mentions[index] as Mention).start >= end);
    return {
      id: start === 0 && end === text.length ? document.id : `${document.id}@${start}`,
      offset: start,
      text: text.slice(start, end),
      ...(date !== undefined && { date }),
      mentions: mentions
        .slice(from, to)
        .flatMap((mention) => (mention.end <= end ? [shift(mention, start)] : [])),
    };
  }

  /** The last start of a sentence, or else of a word, that is after `floor` and not after `at`. */
  function boundary(floor: number, at: number): number {
    const sentence =
      sentenceStarts[firstIndex(sentenceStarts.length, (i) => (sentenceStarts[i] as number) > at) - 1];
    if (sentence !== undefined && sentence > floor) return sentence;
    for (let word = at; word > floor; word--) if (/\s/.test(text.charAt(word - 1))) return word;
    return at;
  }

  let unseen = firstIndex(mentions.length, (index) => (mentions[index] as Mention).start >= within.start);
  for (let { start } = within; ; ) {
    const size = longestFit(within.end - start, (trial) => fits(passage(start, start + trial)));
    if (start + size === within.end) return yield passage(start, within.end);
    const end = boundary(start + size * 0.75, start + size);
    // One that runs past the stretch is whole in a later window.
    const isSettled = (mention?: Mention) =>
      mention && (mention.end <= end || (mention.start < end && mention.end > within.end));
    while (isSettled(mentions[unseen])) unseen++;
    const halfway = boundary(start + (end - start) / 4, Math.ceil((start + end) / 2));
    const next = Math.min(halfway, mentions[unseen]?.start ?? Infinity);
    if (next === start) {
      throw new EreError(
        "input",
        `${document.id}: the model's context is too small for the mention or the question at character ${start}. ` +
          "Shorten the mention, or use a model with a longer context.",
      );
    }
    yield passage(start, end);
    start = next;
  }
}

function longestFit(limit: number, fits: (size: number) => boolean): number {
  let low = 0;
  let high = Math.min(FIRST_TRIAL, limit);
  while (fits(high)) {
    if (high === limit) return limit;
    [low, high] = [high, Math.min(2 * high, limit)];
  }
  // The last percent is not worth more trials.
  while (high - low > Math.max(1, low / 100)) {
    const middle = Math.floor((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

function shift(mention: Mention, by: number): Mention {
  const { id, kind, text, parts, phrase } = mention;
  const move = ({ start, end }: Span): Span => ({ start: start - by, end: end - by });
  return {
    id,
    kind,
    text,
    ...move(mention),
    ...(parts && { parts: parts.map(move) }),
    ...(phrase && { phrase: move(phrase) }),
  };
}
