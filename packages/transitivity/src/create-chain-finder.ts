import { at } from "./at.ts";
import type { Edge, GraphOptions } from "./edge.ts";
import { edgesOf, type GraphEdge, type RelationGraph } from "./graphology.ts";
import { checkEdge, indexGraph } from "./index-graph.ts";
import { indexLinks, statements } from "./index-links.ts";
import { quote } from "./quote.ts";
import { edgeIndex, headId, isBackwards, type Reading, readFact, tailId } from "./reading.ts";
import { searchChain } from "./search-chain.ts";
import { fingerprint, seededDraw } from "./seeded-draw.ts";

export interface ChainOptions {
  /** Chooses among the shortest chains, whatever the order of the edges. Default: 0. */
  readonly seed?: number | string | undefined;
  /** The only ids that a chain may name, beside the two of the edge in question. */
  readonly through?: ReadonlySet<string> | undefined;
}

export type ChainFinder<E extends Edge = Edge> = (edge: Edge, options?: ChainOptions) => E[] | null;

/** Indexes a graph once, for any number of `findChain` questions. */
export function createChainFinder<E extends Edge = GraphEdge>(
  given: readonly E[] | RelationGraph,
  options: GraphOptions = {},
): ChainFinder<E> {
  const edges = edgesOf(given);
  const graph = indexGraph(edges, options);
  const linked = indexLinks(graph);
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

    const open = (id: string): boolean => through?.has(id) || id === edge.source || id === edge.target;
    const allow = (index: number): boolean =>
      !through || (open(at(graph.edges, index).source) && open(at(graph.edges, index).target));
    let mix: ((value: number) => number) | undefined;
    const draw = (index: number): number => {
      mix ??= seededDraw(seed, edge);
      fingerprints[index] ||= fingerprint(at(graph.edges, index));
      return mix(fingerprints[index] as number);
    };
    const chain = searchChain(linked, { source, symbol, target }, { allow, draw });
    if (!chain) return null;

    // Where several edges state a step, take one that goes on from the mention that the last one reached.
    let mention = edge.source;
    return chain.map((step, position) => {
      const isLast = position === chain.length - 1;
      const cost = (reading: Reading): number =>
        2 * Number(tailId(graph, reading) !== mention) +
        2 * Number(isLast && headId(graph, reading) !== edge.target) +
        Number(isBackwards(reading)) +
        draw(edgeIndex(reading));
      const equals = statements(linked.linksFor(symbol), readFact(graph, step), allow);
      const best = equals.reduce((one, other) => (cost(other) < cost(one) ? other : one));
      mention = headId(graph, best);
      return at(graph.edges, edgeIndex(best));
    });
  };
}
