import { at } from "./at.js";
import type { Edge } from "./edge.js";
import type { Fact } from "./fact-table.js";
import type { Graph } from "./index-graph.js";
import { eachLinkBetween, type LinkIndex, linkEnds } from "./index-links.js";
import { searchChain } from "./search-chain.js";

export interface Claim<E extends Edge> {
  readonly claim: Edge;
  /** One edge that states the claim, or several that imply it. */
  readonly chain: readonly E[];
}

/** Puts a fact into the caller's ids and labels. The usable edges must state or imply it. */
export function explainFact<E extends Edge>(
  graph: Graph<E>,
  linksFor: LinkIndex,
  fact: Fact,
  usable: (edge: number) => boolean,
): Claim<E> {
  const { grammar } = graph;
  const label = grammar.labelOf[fact.symbol];
  if (label === undefined) {
    const converse = { source: fact.target, symbol: at(grammar.converse, fact.symbol), target: fact.source };
    return explainFact(graph, linksFor, converse, usable);
  }
  const links = linksFor(fact.symbol);
  const allow = (link: number): boolean => usable(links.edges[link] as number);
  const edgeOf = (link: number): E => at(graph.edges, at(links.edges, link));

  let stated: E | undefined;
  eachLinkBetween(links, fact.source, fact.target, (link) => {
    if (links.symbols[link] === fact.symbol && allow(link)) stated ??= edgeOf(link);
  });
  if (stated)
    return { claim: { source: stated.source, label: stated.label, target: stated.target }, chain: [stated] };

  const chain = searchChain(grammar, links, fact, { allow }) as number[];
  const [source] = linkEnds(graph, links, at(chain, 0));
  const [, target] = linkEnds(graph, links, at(chain, chain.length - 1));
  return { claim: { source, label, target }, chain: chain.map(edgeOf) };
}
