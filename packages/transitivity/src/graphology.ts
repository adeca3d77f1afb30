import type { AbstractGraph, Attributes } from "graphology-types";
import type { Edge, ScoredEdge } from "./edge.ts";
import { quote } from "./quote.ts";

/** A graphology graph whose edges are directed, and have a `label` and perhaps a `confidence`. */
// biome-ignore lint/suspicious/noExplicitAny: a graph is invariant in its attributes, so nothing narrower takes them all.
export type RelationGraph = AbstractGraph<any, any, any>;

/** An edge of such a graph: its attributes, its ends and its key. */
export type GraphEdge = ScoredEdge & Attributes & { readonly key: string };

export const isGraph = (edges: unknown): edges is RelationGraph =>
  typeof (edges as RelationGraph | undefined)?.mapEdges === "function";

/** A graph's edges, as the functions here take and give them. */
export function fromGraph(graph: RelationGraph): GraphEdge[] {
  return graph.mapEdges((key, attributes, source, target, _from, _to, isUndirected) => {
    if (isUndirected)
      throw new TypeError(
        `The edge ${quote(key)} between ${source} and ${target} has no direction. Give a directed graph.`,
      );
    return { ...attributes, source, target, key };
  });
}

export const edgesOf = <E extends Edge>(edges: readonly E[] | RelationGraph): readonly E[] =>
  isGraph(edges) ? (fromGraph(edges) as unknown as E[]) : edges;

/** A copy of the graph, with its nodes and attributes, whose edges are what `change` makes of its own. */
export function changeEdges(
  graph: RelationGraph,
  change: (edges: GraphEdge[]) => readonly Edge[],
): RelationGraph {
  const own = fromGraph(graph);
  const changed = change(own);
  const isOwn = new Set<Edge>(own);
  // A new edge may lie beside another, with another label.
  const copy = graph.emptyCopy(changed.every((edge) => isOwn.has(edge)) ? {} : { multi: true });
  for (const edge of changed) {
    const { source, target, label, key } = edge as GraphEdge;
    if (isOwn.has(edge))
      copy.addDirectedEdgeWithKey(key, source, target, { ...graph.getEdgeAttributes(key) });
    else copy.mergeDirectedEdge(source, target, { label });
  }
  return copy;
}
