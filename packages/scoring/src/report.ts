import type { CoreferenceScores, Score } from "@erekit/coref-metrics";
import type { MentionKind } from "@erekit/ere-types";
import type { CountedScore } from "./counts.ts";
import type { Note } from "./notes.ts";

/** Its own precision, recall and F1 are the means of those of MUC, B³, CEAF-e and BLANC. */
export type ClusterScore = Score & CoreferenceScores;

export type TaskScore = CountedScore | ClusterScore;

export const BREAKDOWNS = ["label", "distance", "events", "sentences"] as const;
export type Breakdown = (typeof BREAKDOWNS)[number];

/** By task, then by group. */
export type Groups = Readonly<Record<string, Readonly<Record<string, TaskScore>>>>;

/** The middle 95%. */
export type Interval = readonly [low: number, high: number];

/** One figure for each task's F1 and one for their mean. */
export interface Resampled<T> {
  readonly samples: number;
  readonly seed: number;
  readonly tasks: Readonly<Record<string, T>>;
  readonly overall: T;
}

export interface Difference {
  /** The other prediction's F1. */
  readonly other: number;
  /** This prediction's F1 less the other's. */
  readonly difference: number;
  readonly interval: Interval;
  /** Two-sided: how often chance alone gives so large a difference. */
  readonly p: number;
}

/** A prediction with work missing. What it lacks is scored as missed. */
export interface Incomplete {
  readonly document: string;
  readonly reason: string;
}

export interface ScoreReport {
  readonly tasks: Readonly<Record<string, TaskScore>>;
  /** The mean F1 of `tasks`. */
  readonly overall: number;
  readonly protocol: string;
  /** Which part of gold was scored. */
  readonly split: string;
  readonly scheme: string;
  readonly documents: number;
  /** Whether direction was ignored. */
  readonly undirected: boolean;
  /** The tasks that one side has and the other lacks, with the reason. */
  readonly notScored: Readonly<Record<string, string>>;
  readonly incomplete: readonly Incomplete[];
  readonly notes: readonly Note[];
  /** Present when mentions were predicted, not given. */
  readonly mentions?: Readonly<Partial<Record<MentionKind, CountedScore>>>;
  readonly by?: Readonly<Partial<Record<Breakdown, Groups>>>;
  readonly awareness?: Score;
  readonly intervals?: Resampled<Interval>;
  readonly against?: Resampled<Difference>;
}
