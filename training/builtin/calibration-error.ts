import type { Edge, EventDocument } from "@erekit/ere-types";

const BINS = 10;
const CAUSAL = ["CAUSE", "PRECONDITION"];

/** The mean gap between confidence and precision over ten equal bins, weighted by their predicted links. */
export function calibrationError(
  predicted: readonly EventDocument[],
  gold: readonly EventDocument[],
): number {
  const keyOf = (id: string, { source, label, target }: Edge): string =>
    JSON.stringify([id, source, label, target]);
  const right = new Set(gold.flatMap(({ id, relations = [] }) => relations.map((edge) => keyOf(id, edge))));
  const gaps = new Array<number>(BINS).fill(0);
  let count = 0;
  for (const { id, relations = [] } of predicted) {
    for (const { confidence = 1, ...edge } of relations.filter(({ label }) => CAUSAL.includes(label))) {
      const bin = Math.min(BINS - 1, Math.floor(confidence * BINS));
      gaps[bin] = (gaps[bin] ?? 0) + confidence - Number(right.has(keyOf(id, edge)));
      count++;
    }
  }
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / count;
}
