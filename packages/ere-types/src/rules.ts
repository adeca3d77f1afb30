/** The shape that `@erekit/transitivity` takes. Neither package imports the other. */
export interface RuleSet {
  readonly labels: readonly string[];
}
