import type { Protocol, Scheme } from "@erekit/ere-types";

/** How a corpus's labels stand to the default scheme's. Tasks of the same name correspond. */
export interface Mapping {
  /** The default labels that each of the corpus's labels could be. Only a list of one is definite. */
  readonly toDefault: Readonly<Record<string, readonly string[]>>;
  /** The corpus's label that a default label implies, where there is one. */
  readonly fromDefault: Readonly<Record<string, string>>;
  /** Tasks that the corpus draws more narrowly, so that its negatives are not the default scheme's. */
  readonly narrower?: readonly string[];
}

/** Some of a corpus's documents. */
export type Part =
  | { readonly ids: readonly string[] }
  /** Those in files of these names, less the extension. */
  | { readonly files: readonly string[]; readonly share?: Share };

/** A stretch of a file's documents after Python's seeded shuffle, as fractions of their number. */
export interface Share {
  readonly seed: number;
  readonly from: number;
  readonly to: number;
}

/** A cross-validation: each fold is `test` in turn, and the others are `train`. */
export interface Folds {
  readonly name: string;
  readonly description: string;
  readonly folds: readonly (readonly string[])[];
  /** Ids that are in no fold. */
  readonly dev?: readonly string[];
}

/** All that is known about a corpus besides its file format. It goes by its scheme's name. */
export interface Corpus {
  readonly scheme: Scheme;
  /** The default scheme needs none. */
  readonly mapping?: Mapping;
  /** The default comes first. */
  readonly protocols: readonly Protocol[];
  readonly splits?: Readonly<Record<string, Part>>;
  /** The default comes first. */
  readonly folds?: readonly Folds[];
}
