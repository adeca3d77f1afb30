import { compileRules, type Grammar } from "./compile-rules.ts";
import type { Edge, GraphOptions } from "./edge.ts";
import type { Fact } from "./fact-table.ts";
import { quote } from "./quote.ts";

/** Edges as numbers. An event is a cluster, or an id that is in none. */
export interface Graph<E extends Edge = Edge> {
  readonly grammar: Grammar;
  readonly edges: readonly E[];
  readonly eventOf: ReadonlyMap<string, number>;
  /** By event: its ids. */
  readonly mentions: readonly (readonly string[])[];
  /** These three are by edge. */
  readonly sources: Int32Array;
  readonly symbols: Int32Array;
  readonly targets: Int32Array;
}

export function checkEdge(edge: Edge): void {
  if (typeof edge?.source === "string" && typeof edge.label === "string" && typeof edge.target === "string")
    return;
  throw new TypeError(`${quote(edge)} is not an edge. Give { source, label, target }, each a string.`);
}

function indexClusters(clusters: NonNullable<GraphOptions["clusters"]>): Map<string, readonly string[]> {
  const isIds = (cluster: unknown): boolean =>
    Array.isArray(cluster) && cluster.every((id) => typeof id === "string");
  if (!Array.isArray(clusters) || !clusters.every(isIds)) {
    throw new TypeError(
      `clusters is ${quote(clusters)}. Give an array of arrays of ids, such as [["a", "b"]].`,
    );
  }
  const clusterOf = new Map<string, readonly string[]>();
  for (const cluster of clusters) {
    const ids = [...new Set<string>(cluster)];
    for (const id of ids) {
      if (clusterOf.has(id)) {
        throw new RangeError(`The id ${quote(id)} is in two clusters. Merge them, or remove it from one.`);
      }
      clusterOf.set(id, ids);
    }
  }
  return clusterOf;
}

/** Checks the input, and numbers the events in order of first appearance. */
export function indexGraph<E extends Edge>(edges: readonly E[], options: GraphOptions): Graph<E> {
  if (!Array.isArray(edges)) {
    throw new TypeError(`edges is ${quote(edges)}. Give an array of { source, label, target }.`);
  }
  const grammar = compileRules(options.rules);
  const clusterOf = indexClusters(options.clusters ?? []);
  const eventOf = new Map<string, number>();
  const mentions: (readonly string[])[] = [];
  const number = (id: string): number => {
    const known = eventOf.get(id);
    if (known !== undefined) return known;
    const ids = clusterOf.get(id) ?? [id];
    for (const mention of ids) eventOf.set(mention, mentions.length);
    return mentions.push(ids) - 1;
  };

  const sources = new Int32Array(edges.length);
  const symbols = new Int32Array(edges.length);
  const targets = new Int32Array(edges.length);
  for (let index = 0; index < edges.length; index++) {
    const edge: E = edges[index];
    checkEdge(edge);
    sources[index] = number(edge.source);
    symbols[index] = grammar.symbolOf(edge.label);
    targets[index] = number(edge.target);
  }
  for (const id of clusterOf.keys()) number(id);
  return { grammar, edges: [...edges], eventOf, mentions, sources, symbols, targets };
}

export const factOf = ({ sources, symbols, targets }: Graph, edge: number): Fact => ({
  source: sources[edge] as number,
  symbol: symbols[edge] as number,
  target: targets[edge] as number,
});
