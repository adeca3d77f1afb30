import { at } from "./at.js";
import type { Edge } from "./edge.js";
import type { Fact } from "./fact-table.js";
import type { Graph } from "./index-graph.js";
import { type LinkedGraph, statements } from "./index-links.js";
import { converseFact, edgeIndex, headId, type Reading, tailId } from "./reading.js";
import { searchChain } from "./search-chain.js";

export interface Claim<E extends Edge> {
  readonly claim: Edge;
  /** One edge that states the claim, or several that imply it. */
  readonly chain: readonly E[];
}

/** Puts a fact into the caller's ids and labels. The allowed edges must state or imply it. */
export function explainFact<E extends Edge>(
  linked: LinkedGraph<Graph<E>>,
  fact: Fact,
  allow: (edge: number) => boolean,
): Claim<E> {
  const { graph, linksFor } = linked;
  const label = graph.grammar.labelOf[fact.symbol];
  if (label === undefined) return explainFact(linked, converseFact(graph, fact), allow);
  const edgeOf = (reading: Reading): E => at(graph.edges, edgeIndex(reading));

  const [stated] = statements(linksFor(fact.symbol), fact, allow).map(edgeOf);
  if (stated)
    return { claim: { source: stated.source, label: stated.label, target: stated.target }, chain: [stated] };

  const chain = searchChain(linked, fact, { allow }) as Reading[];
  const claim = {
    source: tailId(graph, at(chain, 0)),
    label,
    target: headId(graph, at(chain, chain.length - 1)),
  };
  return { claim, chain: chain.map(edgeOf) };
}
