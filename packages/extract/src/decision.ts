import type { Relation, Scheme, Task } from "@erekit/ere-types";

export interface Decision {
  readonly scheme: Scheme;
  readonly tasks: readonly Task[];
  /** By task, the least confidence to keep. */
  readonly thresholds: Readonly<Record<string, number>>;
  /** `false` leaves contradictions in. Default: `true`. */
  readonly repair?: boolean | undefined;
  /** `false` adds no link from the values of dates. Default: `true`. */
  readonly dates?: boolean | undefined;
}

/** What is claimed, on its way through the stages. */
export interface Claims {
  /** Between times, from their values, and then from a time to the events that it stamps or stands beside. They outrank every guess. */
  readonly dated: readonly Relation[];
  readonly relations: readonly Relation[];
  readonly coreference: readonly Relation[];
}

export interface Graph {
  readonly relations: readonly Relation[];
  readonly clusters: readonly (readonly string[])[];
}
