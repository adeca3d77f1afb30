import type { EventDocument } from "@erekit/ere-types";
import { shuffle } from "@erekit/partition";

export type ByFile = Readonly<Record<string, readonly EventDocument[]>>;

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
