import type { Score } from "@erekit/coref-metrics";

/** Whole numbers that add over documents. */
export interface Counts {
  readonly tp: number;
  readonly predicted: number;
  readonly gold: number;
}

export type CountedScore = Counts & Score;

export function sumCounts(parts: Iterable<Counts>): Counts {
  let [tp, predicted, gold] = [0, 0, 0];
  for (const part of parts) {
    tp += part.tp;
    predicted += part.predicted;
    gold += part.gold;
  }
  return { tp, predicted, gold };
}

/** Micro precision, recall and F1. A share of nothing is 0. */
export function scoreCounts({ tp, predicted, gold }: Counts): CountedScore {
  return { tp, predicted, gold, ...toScore(ratio(tp, predicted), ratio(tp, gold)) };
}

export const ratio = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

export const mean = (values: readonly number[]): number =>
  ratio(
    values.reduce((total, value) => total + value, 0),
    values.length,
  );

export function toScore(precision: number, recall: number): Score {
  return { precision, recall, f1: ratio(2 * precision * recall, precision + recall) };
}
