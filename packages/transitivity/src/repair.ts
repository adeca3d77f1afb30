import type { GraphOptions, ScoredEdge } from "./edge.ts";
import { changeEdges, type GraphEdge, isGraph, type RelationGraph } from "./graphology.ts";
import { indexGraph } from "./index-graph.ts";
import { GAVE_UP } from "./point-order.ts";
import { sift } from "./sift.ts";

export interface RepairOptions<E> extends GraphOptions {
  /**
   * The most constraints to follow in checking one edge. An edge that needs more is dropped unproven, which
   * keeps the result consistent and the time linear. Default: no limit.
   */
  readonly searchLimit?: number | undefined;
  /** Called with each edge that is dropped for that reason. */
  readonly onGiveUp?: ((edge: E) => void) | undefined;
}

/** A copy of a graphology graph, with the edges that its own give as an array. */
export function repair<G extends RelationGraph>(graph: G, options?: RepairOptions<GraphEdge>): G;
/**
 * The input without its conflicts, in input order. An edge goes only if it contradicts edges that stay
 * and are at least as confident. `findConflicts` gives each edge that goes, with the reason.
 */
export function repair<E extends ScoredEdge>(edges: readonly E[], options?: RepairOptions<E>): E[];
export function repair<E extends ScoredEdge>(
  edges: readonly E[] | RelationGraph,
  options: RepairOptions<E> = {},
): E[] | RelationGraph {
  if (isGraph(edges)) return changeEdges(edges, (own) => repair(own as unknown as E[], options));
  const dropped = new Set<number>();
  const { searchLimit, onGiveUp } = options;
  for (const rejection of sift(indexGraph(edges, options), { searchLimit, skipsCycles: true })) {
    dropped.add(rejection.edge);
    if ("cycle" in rejection && rejection.cycle === GAVE_UP) onGiveUp?.(edges[rejection.edge] as E);
  }
  return edges.filter((_, edge) => !dropped.has(edge));
}
