import type { Span } from "@erekit/ere-types";
import { blockStarts } from "./blocks.ts";

const ABBREVIATION =
  /^(\p{L}\p{M}*|mr|mrs|ms|dr|prof|st|mt|gen|col|lt|sgt|capt|sen|rep|gov|rev|no|vs|approx|jan|feb|apr|aug|sept?|oct|nov|dec)$/iu;
const STOP = /^[.!?…]$/;
const CLOSER = /^["'”’)\]]$/;

/**
 * The index of each sentence's first word. A single line break ends nothing, since text is often hard-wrapped.
 * Intl.Segmenter splits at "Dr." and at every line break, and a trained splitter takes longer to load than the model.
 */
export function sentenceStarts(
  text: string,
  words: readonly Span[],
  blocks: ReadonlySet<number> = blockStarts(text),
): number[] {
  const spell = (index: number): string =>
    words[index] ? text.slice(words[index].start, words[index].end) : "";

  function opensSentence(index: number): boolean {
    const { start } = words[index] as Span;
    if (words[index - 1]?.end === start) return false;
    if (blocks.has(start)) return true;
    const stop = CLOSER.test(spell(index - 1)) ? index - 2 : index - 1;
    if (!STOP.test(spell(stop)) || /^\p{Ll}/u.test(spell(index))) return false;
    return spell(stop) !== "." || !ABBREVIATION.test(spell(stop - 1));
  }

  return [...words.keys()].filter((index) => index === 0 || opensSentence(index));
}
