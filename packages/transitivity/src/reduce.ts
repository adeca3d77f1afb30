import { at } from "./at.ts";
import { type BridgeFinder, createBridgeFinder } from "./bridge-finder.ts";
import { byConfidence } from "./by-confidence.ts";
import type { GraphOptions, ScoredEdge } from "./edge.ts";
import { changeEdges, isGraph, type RelationGraph } from "./graphology.ts";
import { factOf, indexGraph } from "./index-graph.ts";
import { indexLinks, statements } from "./index-links.ts";
import { searchChain } from "./search-chain.ts";

/** A copy of a graphology graph, with the edges that its own give as an array. */
export function reduce<G extends RelationGraph>(graph: G, options?: GraphOptions): G;
/**
 * The input without the edges that others imply, in input order. What is left implies all that went.
 * Of edges that imply each other, the most confident stays, and then the earliest.
 */
export function reduce<E extends ScoredEdge>(edges: readonly E[], options?: GraphOptions): E[];
export function reduce<E extends ScoredEdge>(
  edges: readonly E[] | RelationGraph,
  options: GraphOptions = {},
): E[] | RelationGraph {
  if (isGraph(edges)) return changeEdges(edges, (own) => reduce(own, options));
  const graph = indexGraph(edges, options);
  const { grammar, sources, symbols, targets } = graph;
  const linked = indexLinks(graph);
  const { linksFor } = linked;
  const compare = byConfidence(edges);

  // The longest leaps go first, while the two-link chains that imply them are still there.
  const spans = symbols.map((symbol, edge) => {
    const { component, depth } = linksFor(Math.min(symbol, at(grammar.converse, symbol))).order;
    return Math.abs(
      at(depth, at(component, at(targets, edge))) - at(depth, at(component, at(sources, edge))),
    );
  });
  const order = Array.from(edges.keys()).sort(
    (one, other) => (spans[other] as number) - (spans[one] as number) || compare(other, one),
  );

  const gone = new Uint8Array(edges.length);
  const allow = (edge: number): boolean => !gone[edge];
  const bridgeFinders: BridgeFinder[] = [];
  for (const edge of order) {
    const fact = factOf(graph, edge);
    if (grammar.converse[fact.symbol] === fact.symbol) {
      // Symmetric links have no order that keeps a search local, so a search in vain would cover them all.
      bridgeFinders[fact.symbol] ??= createBridgeFinder(linksFor(fact.symbol), allow);
      if (at(bridgeFinders, fact.symbol)(edge, fact.source, fact.target)) continue;
    }
    gone[edge] = 1;
    const restated = statements(linksFor(fact.symbol), fact, allow).length > 0;
    if (!restated && !searchChain(linked, fact, { allow })) gone[edge] = 0;
  }
  return edges.filter((_, edge) => !gone[edge]);
}
