import type { Linker, Relation } from "@erekit/ere-types";

/** Platt scaling: a straight line in log-odds from a network's chance to how often it is right. */
export interface Calibration {
  readonly slope: number;
  readonly intercept: number;
}

export const UNCALIBRATED: Calibration = { slope: 1, intercept: 0 };
const NEAREST_CERTAINTY = 1e-6;

export function logOdds(chance: number): number {
  const within = Math.min(1 - NEAREST_CERTAINTY, Math.max(NEAREST_CERTAINTY, chance));
  return Math.log(within / (1 - within));
}

export function toConfidence(chance: number, { slope, intercept }: Calibration = UNCALIBRATED): number {
  return 1 / (1 + Math.exp(-(slope * logOdds(chance) + intercept)));
}

/** The chance that gives a confidence. */
export function toChance(confidence: number, { slope, intercept }: Calibration = UNCALIBRATED): number {
  return toConfidence(confidence, { slope: 1 / slope, intercept: -intercept / slope });
}

/** The linker with each task's chances turned into confidences. */
export function calibrateLinker(linker: Linker, byTask: Readonly<Record<string, Calibration>>): Linker {
  return {
    fits: (passage) => linker.fits(passage),
    async link(passage, tasks) {
      const byLabel = new Map(
        tasks.flatMap((task) => task.labels.map(({ name }) => [name, byTask[task.name]])),
      );
      const calibrate = (pair: Relation): Relation =>
        pair.confidence === undefined
          ? pair
          : { ...pair, confidence: toConfidence(pair.confidence, byLabel.get(pair.label)) };
      const links = await linker.link(passage, tasks);
      return { ...links, pairs: links.pairs.map(calibrate) };
    },
  };
}
