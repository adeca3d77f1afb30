import { stemmer } from "stemmer";
import { eng } from "stopword";

const STOP_WORDS = new Set([...eng, ..."its she her will not no when why so just t s than then".split(" ")]);
/** Rarity is judged as if there were so many more texts, since two or three say little about what is rare. */
const UNSEEN = 20;
const BUCKETS = 512;

/** Each stem's weight in a text. The squares add up to 1. */
export type TermVector = ReadonlyMap<string, number>;

export const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

export const isStopWord = (word: string): boolean => STOP_WORDS.has(word.toLowerCase());

export const contentWords = (text: string): string[] =>
  wordsOf(text.toLowerCase()).filter((word) => !STOP_WORDS.has(word));

/** Gives the stems of a text's content words. It remembers each word that it has seen. */
export function createStemmer(): (text: string) => string[] {
  const stems = new Map<string, string>();
  return (text) => contentWords(text).map((word) => stems.getOrInsertComputed(word, stemmer));
}

/** TF-IDF: weighs a text's stems by how rare they are among `texts`. */
export function createWeigher(
  texts: readonly (readonly string[])[],
): (stems: readonly string[]) => TermVector {
  const counts = new Map<string, number>();
  for (const stems of texts) for (const stem of new Set(stems)) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  return (stems) => {
    const weights = new Map<string, number>();
    for (const stem of stems) weights.set(stem, (weights.get(stem) ?? 0) + 1);
    let squares = 0;
    for (const [stem, count] of weights) {
      const weight =
        (1 + Math.log(count)) * Math.log((texts.length + UNSEEN) / ((counts.get(stem) ?? 0) + 1));
      weights.set(stem, weight);
      squares += weight ** 2;
    }
    for (const [stem, weight] of weights) weights.set(stem, weight / Math.sqrt(squares));
    return weights;
  };
}

/** The cosine of two texts. */
export function overlap(a: TermVector, b: TermVector): number {
  if (a.size > b.size) return overlap(b, a);
  let sum = 0;
  for (const [stem, weight] of a) sum += weight * (b.get(stem) ?? 0);
  return sum;
}

/** A dense vector that keeps cosines roughly, by the hashing trick, for an index. */
export function hashTerms(terms: TermVector): Float32Array {
  const vector = new Float32Array(BUCKETS);
  for (const [stem, weight] of terms) {
    let hash = 0;
    for (let at = 0; at < stem.length; at++) hash = Math.imul(hash ^ stem.charCodeAt(at), 0x9e3779b1);
    const bucket = (hash >>> 20) % BUCKETS;
    vector[bucket] = (vector[bucket] as number) + (hash < 0 ? -weight : weight);
  }
  return vector;
}
