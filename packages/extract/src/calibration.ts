import type { Calibration, Linker, Relation, Task } from "@erekit/ere-types";

export const UNCALIBRATED: Calibration = { slope: 1, intercept: 0 };
const NEAREST_CERTAINTY = 1e-6;

export function logOdds(probability: number): number {
  const within = Math.min(1 - NEAREST_CERTAINTY, Math.max(NEAREST_CERTAINTY, probability));
  return Math.log(within / (1 - within));
}

export function toConfidence(probability: number, { slope, intercept }: Calibration = UNCALIBRATED): number {
  return 1 / (1 + Math.exp(-(slope * logOdds(probability) + intercept)));
}

/** The probability that gives a confidence. */
export function toProbability(confidence: number, { slope, intercept }: Calibration = UNCALIBRATED): number {
  return toConfidence(confidence, { slope: 1 / slope, intercept: -intercept / slope });
}

/** The pairs with each task's probabilities turned into confidences. */
function calibratePairs(
  pairs: readonly Relation[],
  tasks: readonly Task[],
  byTask: Readonly<Record<string, Calibration>>,
): Relation[] {
  const byLabel = new Map(tasks.flatMap((task) => task.labels.map(({ name }) => [name, byTask[task.name]])));
  return pairs.map((pair) =>
    pair.confidence === undefined
      ? pair
      : { ...pair, confidence: toConfidence(pair.confidence, byLabel.get(pair.label)) },
  );
}

/** The linker with its pairs calibrated. */
export function calibrateLinker(linker: Linker, byTask: Readonly<Record<string, Calibration>>): Linker {
  return {
    fits: (passage) => linker.fits(passage),
    async link(passage, tasks, options) {
      const links = await linker.link(passage, tasks, options);
      return { ...links, pairs: calibratePairs(links.pairs, tasks, byTask) };
    },
  };
}
