import { firstIndex, type Mention } from "@erekit/ere-types";
import type { TextLayout } from "./layout.ts";
import { wordAt } from "./words.ts";

/** Each mention is paired with this many before it. */
const NEAR = 40;
/** And with the document's first mentions, which tend to name its main event and that event's cause. */
const LEAD = 12;
/** And with the latest mentions of the same word, however far back, whose links it may then share. */
const NAMESAKES = 2;
const STEM_LETTERS = 5;

/** The lower bounds of the buckets that a distance or a count falls in. */
const BUCKETS = [0, 1, 2, 3, 4, 5, 7, 10, 14, 20, 28, 40, 60];
const LAST_BUCKET = BUCKETS.length - 1;
const BUCKET_OF = Array.from({ length: Math.max(...BUCKETS) }, (_, value) =>
  BUCKETS.findLastIndex((least) => value >= least),
);
export const FEATURES_A_PAIR = 8;
export const FEATURE_COUNT = FEATURES_A_PAIR * BUCKETS.length;

/** A mention as the pair network sees it. */
export interface Placed {
  readonly mention: Mention;
  readonly word: number;
  readonly sentence: number;
  readonly stem: string;
}

/** `mentions` are in text order. */
export function placeMentions({ words, sentences }: TextLayout, mentions: readonly Mention[]): Placed[] {
  return mentions.map((mention) => {
    const word = wordAt(words, mention.start);
    const sentence = firstIndex(sentences.length, (index) => (sentences[index] as number) > word) - 1;
    return { mention, word, sentence, stem: mention.text.toLowerCase().slice(0, STEM_LETTERS) };
  });
}

/** The pairs that are scored, as `[earlier, later]`: a bounded number for each mention, so linear in all. */
export function* candidatePairs(placed: readonly Placed[]): Iterable<readonly [number, number]> {
  const namesakes = new Map<string, number[]>();
  for (const [later, { stem }] of placed.entries()) {
    const nearest = Math.max(0, later - NEAR);
    const sameStem = namesakes.get(stem) ?? [];
    for (let earlier = 0; earlier < Math.min(LEAD, nearest); earlier++) yield [earlier, later];
    for (const earlier of sameStem) if (earlier >= LEAD && earlier < nearest) yield [earlier, later];
    for (let earlier = nearest; earlier < later; earlier++) yield [earlier, later];
    namesakes.set(stem, [...sameStem, later].slice(-NAMESAKES));
  }
}

/** Rows of the network's feature table. Saved models depend on this order and on the buckets. */
export function pairFeatures(placed: readonly Placed[], earlier: number, later: number): number[] {
  const [a, b] = [placed[earlier], placed[later]] as [Placed, Placed];
  const isSameText = a.stem === b.stem && a.mention.text.toLowerCase() === b.mention.text.toLowerCase();
  return [
    later - earlier,
    b.sentence - a.sentence,
    (b.word - a.word) >> 1,
    placed.length,
    earlier,
    a.sentence,
    Number(a.stem === b.stem) + Number(isSameText),
    2 * Number(a.mention.kind === "time") + Number(b.mention.kind === "time"),
  ].map((value, feature) => feature * BUCKETS.length + (BUCKET_OF[value] ?? LAST_BUCKET));
}
