import { createRandom } from "@erekit/partition";
import { mean } from "./counts.ts";
import { krippendorffAlpha } from "./krippendorff-alpha.ts";
import type { Interval } from "./report.ts";
import { middle } from "./resample.ts";

/** One item, and what each of its raters gave it on one scale. */
export interface RatedItem {
  readonly system: string;
  readonly ratings: readonly number[];
}

export interface Estimate {
  readonly mean: number;
  /** 95%. `null` for a single item. */
  readonly interval: Interval | null;
}

export interface SystemRating extends Estimate {
  readonly system: string;
  readonly items: number;
  /** This system's mean less the first one's. */
  readonly difference?: Estimate;
}

export interface RatingSummary {
  /** Those with a rating, in the order of their first items. */
  readonly systems: readonly SystemRating[];
  /** Krippendorff's, over the `items` that have two ratings or more. */
  readonly agreement: {
    readonly items: number;
    readonly ordinal: number | null;
    readonly interval: number | null;
  };
}

const SAMPLES = 10_000;

/** Each item counts once, however many rated it. Intervals are a percentile bootstrap over items, for these raters. */
export function summarizeRatings(items: readonly RatedItem[]): RatingSummary {
  const rated = items.filter(({ ratings }) => ratings.length > 0);
  const samples = [...new Set(items.map(({ system }) => system))].flatMap((system, place) => {
    const scores = rated.filter((item) => item.system === system).map(({ ratings }) => mean(ratings));
    return scores.length > 0 ? { system, scores, draws: resample(scores, place) } : [];
  });
  const systems = samples.map(({ system, scores, draws }, place): SystemRating => {
    const first = samples[0] as (typeof samples)[number];
    const gaps = first.draws && draws?.map((draw, at) => draw - (first.draws?.[at] as number));
    return {
      system,
      items: scores.length,
      ...estimate(mean(scores), draws),
      ...(place > 0 && { difference: estimate(mean(scores) - mean(first.scores), gaps) }),
    };
  });

  const units = rated.map(({ ratings }) => ratings).filter(({ length }) => length > 1);
  const [ordinal, interval] = [krippendorffAlpha(units, "ordinal"), krippendorffAlpha(units, "interval")];
  return { systems, agreement: { items: units.length, ordinal, interval } };
}

const estimate = (value: number, draws: readonly number[] | undefined): Estimate => ({
  mean: value,
  interval: draws ? middle(draws) : null,
});

function resample(scores: readonly number[], place: number): number[] | undefined {
  if (scores.length < 2) return undefined;
  const random = createRandom(["ratings", place]);
  return Array.from({ length: SAMPLES }, () =>
    mean(scores.map(() => scores[Math.floor(random() * scores.length)] as number)),
  );
}
