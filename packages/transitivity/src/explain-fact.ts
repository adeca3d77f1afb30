import { at } from "./at.ts";
import type { Edge } from "./edge.ts";
import type { Fact } from "./fact-table.ts";
import type { Graph } from "./index-graph.ts";
import { type LinkedGraph, statements } from "./index-links.ts";
import { converseFact, edgeIndex, headId, type Reading, tailId } from "./reading.ts";
import { searchChain } from "./search-chain.ts";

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
