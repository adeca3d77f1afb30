import type { Arm } from "./arm-schema.ts";
import type { Data } from "./data-schema.ts";

export interface Experiment {
  /** The file's, less its extension. */
  readonly name: string;
  readonly title: string;
  readonly note: string | undefined;
  readonly data: readonly Data[];
  readonly arms: ReadonlyMap<string, Arm>;
  readonly seeds: readonly number[];
  /** The arm that the others are tested against. */
  readonly baseline: string | undefined;
}
