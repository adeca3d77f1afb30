import { type CoreferenceCounts, scoreCoreferenceCounts, sumCoreferenceCounts } from "@erekit/coref-metrics";
import { type Counts, mean, scoreCounts, sumCounts } from "./counts.ts";
import type { TaskScore } from "./report.ts";

export type TaskCounts = Counts | CoreferenceCounts;

/** One task's counts are all of one kind. */
export function sumTaskCounts(parts: readonly TaskCounts[]): TaskCounts {
  return !parts[0] || "tp" in parts[0]
    ? sumCounts(parts as readonly Counts[])
    : sumCoreferenceCounts(parts as readonly CoreferenceCounts[]);
}

/** Adds one task's counts over documents, then divides. */
export function pool(parts: readonly TaskCounts[]): TaskScore {
  const total = sumTaskCounts(parts);
  if ("tp" in total) return scoreCounts(total);
  const scores = scoreCoreferenceCounts(total);
  const four = [scores.muc, scores.b3, scores.ceafe, scores.blanc];
  return {
    precision: mean(four.map((score) => score.precision)),
    recall: mean(four.map((score) => score.recall)),
    f1: mean(four.map((score) => score.f1)),
    ...scores,
  };
}
