import type { GraphOptions, ScoredEdge } from "./edge.js";
import { indexGraph } from "./index-graph.js";
import { sift } from "./sift.js";

/**
 * The input without its conflicts, in input order. An edge goes only if it contradicts edges that stay
 * and are at least as confident. `findConflicts` gives each edge that goes, with the reason.
 */
export function repair<E extends ScoredEdge>(edges: readonly E[], options: GraphOptions = {}): E[] {
  const dropped = new Set<number>();
  for (const { edge } of sift(indexGraph(edges, options))) dropped.add(edge);
  return edges.filter((_, edge) => !dropped.has(edge));
}
