import { type CoreferenceCounts, scoreCoreferenceCounts, sumCoreferenceCounts } from "@erekit/coref-metrics";
import { type Counts, mean, scoreCounts, sumCounts } from "./counts.js";
import type { TaskScore } from "./report.js";

export type TaskCounts = Counts | CoreferenceCounts;

/** Adds one task's counts over documents, then divides. */
export function pool(parts: readonly TaskCounts[]): TaskScore {
  // One task's counts are all of one kind.
  if (!parts[0] || "tp" in parts[0]) return scoreCounts(sumCounts(parts as readonly Counts[]));
  const scores = scoreCoreferenceCounts(sumCoreferenceCounts(parts as readonly CoreferenceCounts[]));
  const four = [scores.muc, scores.b3, scores.ceafe, scores.blanc];
  return {
    precision: mean(four.map((score) => score.precision)),
    recall: mean(four.map((score) => score.recall)),
    f1: mean(four.map((score) => score.f1)),
    ...scores,
  };
}
