import { annotatedTasks, type EventDocument, type Reporter, type Scheme, type Task } from "@erekit/ere-types";
import { DEFAULT_THRESHOLD, LEAST_CONFIDENCE } from "@erekit/extract";
import { type CountedScore, type Counts, countRelations, scoreCounts, sumCounts } from "@erekit/scoring";
import type { Extractor } from "erekit";

export interface Calibration {
  readonly threshold: number;
  /** On the documents that it was fitted to, and so a little high. */
  readonly score: CountedScore;
}

export interface CalibrateOptions {
  readonly scheme: Scheme;
  readonly tasks: readonly Task[];
  readonly reporter: Reporter;
}

const GRID = Array.from({ length: 95 }, (_, step) => Number((LEAST_CONFIDENCE + step / 100).toFixed(2)));
/** Thresholds within this factor of one another are judged together. */
const NEIGHBOURHOOD = 1.25;

/** Fits each task's threshold to dev documents. The model reads them once. */
export async function calibrate(
  extractor: Pick<Extractor, "link">,
  documents: readonly EventDocument[],
  { scheme, tasks, reporter }: CalibrateOptions,
): Promise<Record<string, Calibration>> {
  const curves = new Map(tasks.map((task) => [task, GRID.map(() => sumCounts([]))]));
  for (const [index, gold] of documents.entries()) {
    reporter.progress(`fitting thresholds: document ${index + 1}/${documents.length}`);
    const { pairs, problems } = await extractor.link(gold);
    for (const { message } of problems) reporter.note(`${gold.id}: ${message}`);
    for (const task of annotatedTasks(gold, { ...scheme, tasks })) {
      const countAt = (threshold: number): Counts =>
        countRelations(
          pairs.filter(({ confidence = 1 }) => confidence >= threshold),
          gold,
          task,
          { scheme },
        );
      const sums = curves.get(task) ?? [];
      curves.set(
        task,
        GRID.map((threshold, at) => sumCounts([sums[at] as Counts, countAt(threshold)])),
      );
    }
  }
  return Object.fromEntries([...curves].map(([task, curve]) => [task.name, bestOf(curve.map(scoreCounts))]));
}

/** A small dev set gives a jagged curve whose highest point is luck, so take the best neighbourhood. */
function bestOf(scores: readonly CountedScore[]): Calibration {
  const smoothed = GRID.map((threshold) => {
    const near = scores.filter((_, at) => {
      const ratio = (GRID[at] as number) / threshold;
      return ratio >= 1 / NEIGHBOURHOOD && ratio <= NEIGHBOURHOOD;
    });
    return near.reduce((sum, { f1 }) => sum + f1, 0) / near.length;
  });
  const top = Math.max(...smoothed);
  const best = top > 0 ? smoothed.lastIndexOf(top) : GRID.indexOf(DEFAULT_THRESHOLD);
  return { threshold: GRID[best] as number, score: scores[best] as CountedScore };
}
