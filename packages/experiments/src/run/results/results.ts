import type { Difference, ScoreReport } from "@erekit/scoring";
import type { Shortlisted } from "../stages/measure-shortlist.ts";

/** Over an arm's folds and seeds. `deviation` is the sample standard deviation, and needs two runs. */
export interface Spread {
  readonly mean: number;
  readonly deviation?: number;
}

export interface RunResult {
  readonly fold?: string | undefined;
  readonly seed: number;
  /** Why it has no score. */
  readonly failure?: string | undefined;
  readonly tasks?: ScoreReport["tasks"];
  readonly overall?: number;
  /** The files of its graphs: one, or one for each task. */
  readonly predictions?: readonly string[];
  /** The record of each model that was trained for it: steps, examples, tokens and dev scores. */
  readonly training?: readonly unknown[];
  readonly shortlisted?: Shortlisted;
  readonly seconds?: number | undefined;
}

/** The figures of an arm are absent unless all its runs finished. Scores are fractions. */
export interface ArmResult {
  readonly name: string;
  readonly runs: readonly RunResult[];
  readonly failure?: string | undefined;
  /** From counts added over all folds and seeds, with intervals. */
  readonly pooled?: ScoreReport;
  /** F1, by task and `overall`. */
  readonly mean?: Readonly<Record<string, Spread>>;
  /** Pooled F1 against the baseline's, by task and `overall`. */
  readonly against?: Readonly<Record<string, Difference>> | undefined;
  /** The paper's F1, by task and `overall`, if it was measured alike. */
  readonly paper?: Readonly<Record<string, number>> | undefined;
  /** By task, the share of gold relations that the shortlist let the model be asked about. */
  readonly shortlistRecall?: Readonly<Record<string, number>> | undefined;
  readonly secondsADocument?: number | undefined;
}

export interface Table {
  readonly data: string;
  readonly split: string;
  readonly scheme: string;
  /** Test documents, over all folds. */
  readonly documents: number;
  readonly seeds: readonly number[];
  readonly baseline: string | undefined;
  /** What the paper's figures are from, if any are shown. */
  readonly paper?: string | undefined;
  /** Set if the data is missing, and this stood in for it in a smoke run. */
  readonly standIn?: string | undefined;
  /** What a reader must know of these figures. */
  readonly notes: readonly string[];
  readonly arms: readonly ArmResult[];
}

export interface Results {
  readonly title: string;
  readonly note: string | undefined;
  readonly tables: readonly Table[];
}

export const OVERALL = "overall";
