/** Groups of mention ids. Two mentions are the same if their ids are identical. */
export type Clusters = readonly (readonly (string | number)[])[];

/** One document's gold clusters (the key) and predicted ones (the response). */
export interface CoreferenceDocument {
  readonly key: Clusters;
  readonly response: Clusters;
}

export interface CoreferenceOptions {
  /** `drop` removes one-mention clusters from both sides first. Default: `keep`. */
  readonly singletons?: "keep" | "drop";
}

/** Fractions from 0 to 1. */
export interface Score {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

export interface CoreferenceScores {
  readonly muc: Score;
  readonly b3: Score;
  readonly ceafe: Score;
  readonly ceafm: Score;
  readonly blanc: Score;
  readonly lea: Score;
  /** The mean F1 of MUC, B³ and CEAF-e. */
  readonly conll: number;
}

/** Recall is `keyCredit / keyTotal`; precision is `responseCredit / responseTotal`. */
export interface Tally {
  readonly keyCredit: number;
  readonly keyTotal: number;
  readonly responseCredit: number;
  readonly responseTotal: number;
}

/** Numbers that add over documents. `links` and `nonLinks` are BLANC's two halves. */
export type CoreferenceCounts = Readonly<
  Record<"muc" | "b3" | "ceafe" | "ceafm" | "lea" | "links" | "nonLinks", Tally>
>;
