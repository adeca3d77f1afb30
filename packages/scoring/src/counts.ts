import type { Score } from "@erekit/coref-metrics";

/** Whole numbers that add over documents. */
export interface Counts {
  readonly tp: number;
  readonly predicted: number;
  readonly gold: number;
  /** How much of gold was found, where that is not `tp` because one claim can cover several. */
  readonly found?: number;
}

export type CountedScore = Counts & Score;

export function sumCounts(parts: Iterable<Counts>): Counts {
  let [tp, predicted, gold, found] = [0, 0, 0, 0];
  for (const part of parts) {
    tp += part.tp;
    predicted += part.predicted;
    gold += part.gold;
    found += part.found ?? part.tp;
  }
  return { tp, predicted, gold, ...(found !== tp && { found }) };
}

/** Micro precision, recall and F1. A share of nothing is 0. */
export function scoreCounts({ tp, predicted, gold, found = tp }: Counts): CountedScore {
  return {
    tp,
    predicted,
    gold,
    ...(found !== tp && { found }),
    ...toScore(ratio(tp, predicted), ratio(found, gold)),
  };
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
