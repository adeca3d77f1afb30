import type { Calibration } from "@erekit/ere-types";
import { logOdds, toConfidence, UNCALIBRATED } from "@erekit/extract";

export interface Outcome {
  readonly chance: number;
  readonly isRight: boolean;
}

/** Pairs less likely than this are never kept, and are so many that they would decide the fit. */
const LEAST_CHANCE = 0.05;
/** The pull towards changing nothing, which decides when there are few outcomes. */
const PRIOR = 2;
const LEAST_SLOPE = 0.1;
const ROUNDS = 300;

/** Logistic regression of being right on the log-odds of the network's chance. */
export function fitCalibration(outcomes: readonly Outcome[]): Calibration {
  const points = outcomes
    .filter(({ chance }) => chance >= LEAST_CHANCE)
    .map((one) => ({ ...one, x: logOdds(one.chance) }));
  // A fixed bound on the curvature (Böhning and Lindsay 1988), under which no step can overshoot.
  const total = (term: (x: number) => number): number => points.reduce((sum, { x }) => sum + term(x) / 4, 0);
  const [xx, x1, ones] = [total((x) => x * x) + PRIOR, total((x) => x), total(() => 1) + PRIOR];
  const determinant = xx * ones - x1 * x1;

  let { slope, intercept } = UNCALIBRATED;
  for (let round = 0; round < ROUNDS; round++) {
    let [bySlope, byIntercept] = [PRIOR * (slope - 1), PRIOR * intercept];
    for (const { chance, x, isRight } of points) {
      const error = toConfidence(chance, { slope, intercept }) - Number(isRight);
      bySlope += error * x;
      byIntercept += error;
    }
    slope = Math.max(LEAST_SLOPE, slope - (ones * bySlope - x1 * byIntercept) / determinant);
    intercept -= (xx * byIntercept - x1 * bySlope) / determinant;
  }
  return { slope: Number(slope.toFixed(3)), intercept: Number(intercept.toFixed(3)) };
}
