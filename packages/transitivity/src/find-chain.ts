import { type ChainOptions, createChainFinder } from "./create-chain-finder.js";
import type { Edge, GraphOptions } from "./edge.js";

export function findChain<E extends Edge>(
  edges: readonly E[],
  edge: Edge,
  options: GraphOptions & ChainOptions = {},
): E[] | null {
  return createChainFinder(edges, options)(edge, options);
}
