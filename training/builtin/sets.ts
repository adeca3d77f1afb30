import type { EventDocument } from "@erekit/ere-types";
import { shuffle } from "@erekit/partition";

export type ByFile = Readonly<Record<string, readonly EventDocument[]>>;

export interface Sets {
  readonly train: ByFile;
  readonly dev: ByFile;
  readonly test: ByFile;
  /** Test texts that are read only to keep them out of `train`, and are never written. */
  readonly unseen: ByFile;
}

/** Sets `size` documents aside, by their ids alone. */
export function holdOut(
  documents: readonly EventDocument[],
  size: number,
): { held: EventDocument[]; rest: EventDocument[] } {
  const ids = new Set(shuffle(documents.map(({ id }) => id).sort(), "hold-out").slice(0, size));
  return {
    held: documents.filter(({ id }) => ids.has(id)),
    rest: documents.filter(({ id }) => !ids.has(id)),
  };
}
