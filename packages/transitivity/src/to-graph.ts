import { MultiDirectedGraph } from "graphology";
import type { Attributes } from "graphology-types";
import type { Edge } from "./edge.ts";
import { checkEdge } from "./index-graph.ts";

/** The edges as a graphology graph. An edge's fields, but for its ends, become its attributes. */
export function toGraph<E extends Edge>(
  edges: readonly E[],
): MultiDirectedGraph<Attributes, Omit<E, "source" | "target">> {
  const graph: ReturnType<typeof toGraph<E>> = new MultiDirectedGraph();
  for (const edge of edges) {
    checkEdge(edge);
    const { source, target, ...attributes } = edge;
    graph.mergeEdge(source, target, attributes);
  }
  return graph;
}
