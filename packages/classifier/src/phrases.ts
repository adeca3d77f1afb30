import { firstIndex, type Mention, type Span } from "@erekit/ere-types";
import type { TextLayout } from "./layout.ts";
import { wordAt } from "./words.ts";

/** The network has a logit for each number of words, below this, that a phrase has on each side of its trigger's first. */
const REACH = 20;
export const PHRASE_COLUMNS = 2 * REACH;
export const UNLABELLED = -1;

/** The likeliest phrase that holds the trigger from word `first` to word `last`, within its block. */
export function readPhrase(
  { words, blocks }: TextLayout,
  logits: Float32Array,
  first: number,
  last: number,
): Span {
  const block = firstIndex(blocks.length, (at) => (blocks[at] as number) > first) - 1;
  const [floor, ceiling] = [blocks[block] ?? 0, Math.max(last, (blocks[block + 1] ?? words.length) - 1)];
  const best = (side: number, least: number, most: number): number => {
    const scores = logits
      .subarray(first * PHRASE_COLUMNS + side * REACH)
      .subarray(least, Math.min(REACH, most + 1));
    return least + Math.max(0, scores.indexOf(Math.max(...scores)));
  };
  const [from, to] = [first - best(0, 0, first - floor), first + best(1, last - first, ceiling - first)];
  return { start: (words[from] as Span).start, end: (words[to] as Span).end };
}

/** What the network should give for a phrase, on each side. One that is only its trigger teaches nothing. */
export function phraseTargets(
  words: readonly Span[],
  first: number,
  { start, end, phrase }: Mention,
): number[] {
  if (!phrase || (phrase.start === start && phrase.end === end)) return [UNLABELLED, UNLABELLED];
  return [first - wordAt(words, phrase.start), wordAt(words, phrase.end - 1) - first].map((count) =>
    count >= 0 && count < REACH ? count : UNLABELLED,
  );
}
