import { findCorpus } from "@erekit/formats";
import type { Split } from "../data/load-split.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Model } from "./identify.ts";

/** What an arm is run in: one fold of some data, and one seed. */
export interface Setting {
  readonly split: Split;
  /** The test documents' scheme, by name or file. */
  readonly scheme: string;
  readonly seed: number;
  readonly workspace: Workspace;
}

/** A model speaks the data's scheme, unless it has been trained in one that maps to it. */
export function defaultScheme({ tuned }: Pick<Model, "tuned">, { scheme }: Setting): string | undefined {
  return tuned && findCorpus(scheme) ? undefined : scheme;
}
