import { at } from "./at.js";
import { byConfidence } from "./by-confidence.js";
import type { GraphOptions, ScoredEdge } from "./edge.js";
import { factOf, indexGraph } from "./index-graph.js";
import { eachLinkBetween, indexLinks } from "./index-links.js";
import { searchChain } from "./search-chain.js";

/**
 * The input without the edges that others imply, in input order. What is left implies all that went.
 * Of edges that imply each other, the most confident stays, and then the earliest.
 */
export function reduce<E extends ScoredEdge>(edges: readonly E[], options: GraphOptions = {}): E[] {
  const graph = indexGraph(edges, options);
  const { grammar, sources, symbols, targets } = graph;
  const linksFor = indexLinks(graph);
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
  for (const edge of order) {
    const fact = factOf(graph, edge);
    const links = linksFor(fact.symbol);
    const allow = (link: number): boolean => !gone[links.edges[link] as number];
    gone[edge] = 1;
    let restated = false;
    eachLinkBetween(links, fact.source, fact.target, (link) => {
      restated ||= links.symbols[link] === fact.symbol && allow(link);
    });
    if (!restated && !searchChain(grammar, links, fact, { allow })) gone[edge] = 0;
  }
  return edges.filter((_, edge) => !gone[edge]);
}
