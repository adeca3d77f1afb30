type Endpoint = "start" | "end";

/** Compares an endpoint of an edge's source with an endpoint of its target. */
export type EndpointRule = readonly [
  source: Endpoint,
  comparison: "<" | "<=" | "=" | ">=" | ">",
  target: Endpoint,
];

/** What the labels mean, as data that survives JSON. */
export interface RuleSet {
  readonly labels: readonly string[];
  /** `a FIRST b` and `b SECOND c` imply `a RESULT c`. */
  readonly compositions?: readonly (readonly [first: string, second: string, result: string])[];
  /** `a LABEL b` says the same as `b INVERSE a`. */
  readonly inverses?: readonly (readonly [label: string, inverse: string])[];
  /** `a LABEL b` says the same as `b LABEL a`. */
  readonly symmetric?: readonly string[];
  /** `a FIRST b` and `a SECOND b` cannot both hold, whether stated or implied. */
  readonly exclusions?: readonly (readonly [first: string, second: string])[];
  /** `a FIRST b` and `b SECOND a` cannot both hold, whether stated or implied. */
  readonly reverseExclusions?: readonly (readonly [first: string, second: string])[];
  /** Groups of labels. Edges of one group, in any mixture, never lead back to where they began. */
  readonly acyclic?: readonly (readonly string[])[];
  /** What each label says about time. Timelines, and cycles in time, are read from these. */
  readonly endpoints?: Readonly<Record<string, readonly EndpointRule[]>>;
}
