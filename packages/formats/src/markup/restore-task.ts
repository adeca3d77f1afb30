import {
  type Edge,
  edgeKey,
  hasLabel,
  type Pair,
  type Relation,
  type RuleSet,
  type Task,
} from "@erekit/ere-types";
import { closure } from "@erekit/transitivity";
import { endsOf, pairKey } from "./markup.ts";

/** What follows from the links of so many mentions can be half a million pairs. */
export const MOST_LINKED = 1000;

/** One document's corrections, all in mention ids. */
export interface Corrections {
  readonly rules: RuleSet;
  /** As the annotator left them. */
  readonly drawn: readonly Edge[];
  readonly clusters: readonly (readonly string[])[];
  readonly unclear: readonly Pair[];
  /** Sent with the document but not drawn, between mentions that are still there. */
  readonly hidden: readonly Relation[];
  /** Drawn for the annotator, and gone. */
  readonly removed: readonly Edge[];
  /** Whether mentions that were sent as one event no longer are. */
  readonly isSplit: boolean;
}

export interface RestoredTask {
  /** The hidden relations that still follow. */
  readonly standing: readonly Relation[];
  /** Pairs with no relation that the annotator had no reason to link, or linked unclearly. */
  readonly unknown: readonly Pair[];
  /** The pairs that follow are too many to list, so no unlinked pair can be trusted as a negative. */
  readonly isTooLong: boolean;
}

/** An annotator does not draw what follows from other links, so its absence must never be a negative. */
export function restoreTask(task: Task, corrections: Corrections, listsItsPairs: boolean): RestoredTask {
  const { rules, clusters, unclear, isSplit } = corrections;
  if (task.clusters) return { standing: [], unknown: unclear, isTooLong: false };
  const isOwn = ({ label }: Edge): boolean => hasLabel(task, label);
  const [drawn, hidden] = [corrections.drawn.filter(isOwn), corrections.hidden.filter(isOwn)];

  const ends = new Set(drawn.flatMap(endsOf));
  const linked = new Set([...ends, ...clusters.filter((ids) => ids.some((id) => ends.has(id))).flat()]);
  const isTooLong = linked.size > MOST_LINKED;
  const implied = isTooLong ? [] : closure(drawn, { rules, clusters });
  const follows = new Set(hidden.length > 0 ? implied.map(edgeKey) : []);
  const isIntact = !isSplit && !corrections.removed.some(isOwn);
  const standing = isIntact ? hidden : hidden.filter((edge) => follows.has(edgeKey(edge)));

  // A cause starts no later than its effect, and few would draw that as well.
  const isTimed = ({ label }: Edge): boolean => Object.hasOwn(rules.endpoints ?? {}, label);
  const ordered =
    task.name === "temporal" ? [...corrections.drawn, ...corrections.hidden].filter(isTimed) : [];
  const doubtful = [...hidden, ...(listsItsPairs ? [] : [...implied, ...ordered])].map(endsOf);
  const settled = new Set([...drawn, ...standing].map((edge) => pairKey(endsOf(edge))));
  const unknown = [...unclear, ...doubtful].filter((pair) => !settled.has(pairKey(pair)));
  return { standing, unknown, isTooLong };
}
