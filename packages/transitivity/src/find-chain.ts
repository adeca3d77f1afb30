import { type ChainFinder, type ChainOptions, createChainFinder } from "./create-chain-finder.ts";
import type { Edge, GraphOptions } from "./edge.ts";
import { edgesOf, type GraphEdge, type RelationGraph } from "./graphology.ts";

/** A finder, and enough of what it was built from to notice a change. */
interface Indexed {
  readonly find: ChainFinder;
  readonly rules: GraphOptions["rules"];
  readonly clusters: string | undefined;
  readonly seen: readonly (Edge & { readonly original: Edge })[];
  positions?: ReadonlyMap<Edge, number>;
}

const indexed = new WeakMap<readonly Edge[], Indexed>();

/**
 * The edges of a shortest chain of two or more that implies `edge`, in order from its source, or null.
 * The edge itself is never used, and need not be among `edges`.
 */
export function findChain<E extends Edge = GraphEdge>(
  given: readonly E[] | RelationGraph,
  edge: Edge,
  options: GraphOptions & ChainOptions = {},
): E[] | null {
  const edges = edgesOf(given);
  const clusters = JSON.stringify(options.clusters);
  const last = indexed.get(edges);
  if (
    last &&
    last.rules === options.rules &&
    last.clusters === clusters &&
    last.seen.length === edges.length
  ) {
    const unchanged = (position: number): boolean => {
      const now = edges[position];
      const then = last.seen[position];
      return (
        now === then?.original &&
        now?.source === then?.source &&
        now?.label === then?.label &&
        now?.target === then?.target
      );
    };
    const chain = last.find(edge, options) as E[] | null;
    // Two edges that still stand are a shortest chain, whatever became of the others.
    if (chain?.length === 2) {
      last.positions ??= new Map(last.seen.map(({ original }, position) => [original, position]));
      if (chain.every((step) => unchanged(last.positions?.get(step) as number))) return chain;
    } else if (edges.every((_, position) => unchanged(position))) return chain;
  }
  const find = createChainFinder(edges, options);
  const seen = edges.map((original) => {
    const { source, label, target } = original;
    return { source, label, target, original };
  });
  indexed.set(edges, { find, rules: options.rules, clusters, seen });
  return find(edge, options);
}
