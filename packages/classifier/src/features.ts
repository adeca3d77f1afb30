import { firstIndex, type Mention } from "@erekit/ere-types";
import type { TextLayout } from "./layout.ts";
import { wordAt } from "./words.ts";

const STEM_LETTERS = 5;

/** The lower bounds of the buckets that a distance or a count falls in. */
const BUCKETS = [0, 1, 2, 3, 4, 5, 7, 10, 14, 20, 28, 40, 60];
const LAST_BUCKET = BUCKETS.length - 1;
const BUCKET_OF = Array.from({ length: Math.max(...BUCKETS) }, (_, value) =>
  BUCKETS.findLastIndex((least) => value >= least),
);
export const FEATURES_A_PAIR = 11;
/** A folder of format 1 takes only the first of them. */
export const FORMAT_1_FEATURES = 8;
export const FEATURE_COUNT = FEATURES_A_PAIR * BUCKETS.length;

/** A mention as the pair network sees it. */
export interface Placed {
  readonly mention: Mention;
  readonly word: number;
  readonly sentence: number;
  readonly block: number;
  readonly window: number;
  /** How many times are mentioned up to it, itself included. */
  readonly times: number;
  readonly lowerCase: string;
  readonly stem: string;
}

/** `mentions` are in text order. */
export function placeMentions(layout: TextLayout, mentions: readonly Mention[]): Placed[] {
  let [wordsRead, times] = [0, 0];
  const windows = layout.windows.map(({ wordTokens }) => {
    wordsRead += wordTokens.length;
    return wordsRead - wordTokens.length;
  });
  return mentions.map((mention) => {
    const word = wordAt(layout.words, mention.start);
    const among = (firstWords: readonly number[]): number =>
      firstIndex(firstWords.length, (index) => (firstWords[index] as number) > word) - 1;
    const lowerCase = mention.text.toLowerCase();
    if (mention.kind === "time") times++;
    return {
      ...{ mention, word, times, lowerCase },
      sentence: among(layout.sentences),
      block: among(layout.blocks),
      window: among(windows),
      stem: lowerCase.slice(0, STEM_LETTERS),
    };
  });
}

/** Rows of the network's feature table, pair after pair. Saved models depend on this order and on the buckets. */
export function pairFeatures(
  placed: readonly Placed[],
  pairs: readonly (readonly [number, number])[],
  count = FEATURES_A_PAIR,
): number[] {
  const rows: number[] = [];
  for (const [earlier, later] of pairs) {
    const [a, b] = [placed[earlier] as Placed, placed[later] as Placed];
    const values = [
      later - earlier,
      b.sentence - a.sentence,
      (b.word - a.word) >> 1,
      placed.length,
      earlier,
      a.sentence,
      Number(a.stem === b.stem) + Number(a.lowerCase === b.lowerCase),
      2 * Number(a.mention.kind === "time") + Number(b.mention.kind === "time"),
      b.times - a.times,
      b.block - a.block,
      Number(a.window !== b.window),
    ];
    for (let feature = 0; feature < count; feature++)
      rows.push(feature * BUCKETS.length + (BUCKET_OF[values[feature] as number] ?? LAST_BUCKET));
  }
  return rows;
}
