import { at } from "./at.js";
import type { Edge, GraphOptions } from "./edge.js";
import { checkEdge, indexGraph } from "./index-graph.js";
import { eachLinkBetween, indexLinks, linkEnds } from "./index-links.js";
import { quote } from "./quote.js";
import { searchChain } from "./search-chain.js";
import { fingerprint, seededDraw } from "./seeded-draw.js";

export interface ChainOptions {
  /** Chooses among the shortest chains, whatever the order of the edges. Default: 0. */
  readonly seed?: number | string | undefined;
  /** The only ids that a chain may name, beside the two of the edge in question. */
  readonly through?: ReadonlySet<string> | undefined;
}

export type ChainFinder<E extends Edge = Edge> = (edge: Edge, options?: ChainOptions) => E[] | null;

/** Indexes a graph once, for any number of `findChain` questions. */
export function createChainFinder<E extends Edge>(
  edges: readonly E[],
  options: GraphOptions = {},
): ChainFinder<E> {
  const graph = indexGraph(edges, options);
  const linksFor = indexLinks(graph);
  const fingerprints = new Int32Array(edges.length);

  return (edge, { seed = 0, through } = {}) => {
    checkEdge(edge);
    if (through !== undefined && typeof through?.has !== "function") {
      throw new TypeError(`through is ${quote(through)}. Give a Set of ids.`);
    }
    const symbol = graph.grammar.symbolOf(edge.label);
    const source = graph.eventOf.get(edge.source);
    const target = graph.eventOf.get(edge.target);
    if (source === undefined || target === undefined) return null;

    const links = linksFor(symbol);
    const edgeOf = (link: number): E => graph.edges[links.edges[link] as number] as E;
    const open = (id: string): boolean => through?.has(id) || id === edge.source || id === edge.target;
    const allow = (link: number): boolean =>
      !through || (open(edgeOf(link).source) && open(edgeOf(link).target));
    let mix: ((value: number) => number) | undefined;
    const draw = (link: number): number => {
      const index = links.edges[link] as number;
      mix ??= seededDraw(seed, edge);
      fingerprints[index] ||= fingerprint(edgeOf(link));
      return mix(fingerprints[index] as number);
    };
    const chain = searchChain(graph.grammar, links, { source, symbol, target }, { allow, draw });
    if (!chain) return null;

    // Where several edges state a step, take one that goes on from the mention that the last one reached.
    const tailOf = (link: number): string => linkEnds(graph, links, link)[0];
    const headOf = (link: number): string => linkEnds(graph, links, link)[1];
    let mention = edge.source;
    return chain.map((step, position) => {
      const isLast = position === chain.length - 1;
      const cost = (link: number): number =>
        2 * Number(tailOf(link) !== mention) +
        2 * Number(isLast && headOf(link) !== edge.target) +
        at(links.backwards, link) +
        draw(link);
      let best = step;
      eachLinkBetween(links, graph.eventOf.get(mention) as number, at(links.heads, step), (link) => {
        if (link === best || links.symbols[link] !== links.symbols[step] || !allow(link)) return;
        if (cost(link) < cost(best)) best = link;
      });
      mention = headOf(best);
      return edgeOf(best);
    });
  };
}
