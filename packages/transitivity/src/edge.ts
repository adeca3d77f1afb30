import type { RuleSet } from "./rule-set.ts";

/** Reads "source LABEL target". Any other fields are the caller's, and are kept. */
export interface Edge {
  readonly source: string;
  readonly label: string;
  readonly target: string;
}

export interface ScoredEdge extends Edge {
  /** Higher is surer. An edge without one counts as certain. */
  readonly confidence?: number | undefined;
}

export interface GraphOptions {
  /** Default: `defaultRules`. Compiled once for each object, so make a copy to change one. */
  readonly rules?: RuleSet | undefined;
  /** Groups of ids that name one event. */
  readonly clusters?: readonly (readonly string[])[] | undefined;
}

export const formatEdge = ({ source, label, target }: Edge): string => `${source} ${label} ${target}`;
