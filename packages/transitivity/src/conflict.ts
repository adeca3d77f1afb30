import type { Edge } from "./edge.ts";

interface ConflictBase<E extends Edge> {
  /** The least confident edge involved: the one that `repair` drops. */
  readonly edge: E;
  /** The edges that cannot all hold. `edge` is in the first chain. */
  readonly chains: readonly [readonly E[], readonly E[]];
  readonly message: string;
}

/** Each chain states or implies its claim, and the two claims exclude each other. */
export interface ExclusionConflict<E extends Edge = Edge> extends ConflictBase<E> {
  readonly kind: "exclusion";
  readonly claims: readonly [Edge, Edge];
}

/** The edge closes a cycle in time or in an acyclic group. The second chain is the rest of the cycle. */
export interface CycleConflict<E extends Edge = Edge> extends ConflictBase<E> {
  readonly kind: "cycle";
}

export type Conflict<E extends Edge = Edge> = ExclusionConflict<E> | CycleConflict<E>;
