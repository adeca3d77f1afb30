import { adjacency } from "./adjacency.js";
import { at } from "./at.js";
import { type Condensation, condense } from "./condense.js";
import type { Graph } from "./index-graph.js";
import { ingredients } from "./ingredients.js";

/**
 * The steps that a chain towards one kind of conclusion can take. A link is an edge read forwards or
 * backwards. Those of `event` are `first[event]` up to `first[event + 1]`, sorted by head.
 */
export interface Links {
  readonly first: Int32Array;
  /** These four are by link. */
  readonly heads: Int32Array;
  readonly symbols: Int32Array;
  readonly edges: Int32Array;
  readonly backwards: Uint8Array;
  readonly order: Condensation;
}

export type LinkIndex = (...goals: number[]) => Links;

/** Gives the links for goal symbols, indexed on first use. Goals with the same ingredients share them. */
export function indexLinks(graph: Graph): LinkIndex {
  const byGoals = new Map<number, Links>();
  const byIngredients = new Map<string, Links>();
  return (...goals) => {
    const code = goals.reduce((sum, goal) => sum * (graph.grammar.size + 1) + goal + 1, 0);
    const known = byGoals.get(code);
    if (known) return known;
    const usable = ingredients(graph.grammar.compositions, goals);
    const key = [...usable].sort().join();
    const links = byIngredients.get(key) ?? collect(graph, usable);
    byIngredients.set(key, links);
    byGoals.set(code, links);
    return links;
  };
}

function collect(
  { grammar, mentions, sources, symbols, targets }: Graph,
  usable: ReadonlySet<number>,
): Links {
  // A reading is twice the edge's index, plus one if backwards.
  const readings: number[] = [];
  symbols.forEach((symbol, edge) => {
    if (usable.has(symbol)) readings.push(2 * edge);
    if (usable.has(at(grammar.converse, symbol))) readings.push(2 * edge + 1);
  });
  const tailOf = (reading: number): number => (reading & 1 ? targets : sources)[reading >> 1] as number;
  const headOf = (reading: number): number => tailOf(reading ^ 1);
  const unsorted = Int32Array.from(readings);
  const byHead = adjacency(mentions.length, unsorted.map(headOf), unsorted).heads;
  const { first, heads: sorted } = adjacency(mentions.length, byHead.map(tailOf), byHead);
  const heads = sorted.map(headOf);
  return {
    first,
    heads,
    symbols: sorted.map((reading) => {
      const symbol = symbols[reading >> 1] as number;
      return reading & 1 ? (grammar.converse[symbol] as number) : symbol;
    }),
    edges: sorted.map((reading) => reading >> 1),
    backwards: new Uint8Array(sorted.map((reading) => reading & 1)),
    order: condense(mentions.length, sorted.map(tailOf), heads),
  };
}

/** Visits each link from one event to another. */
export function eachLinkBetween(
  links: Links,
  tail: number,
  head: number,
  visit: (link: number) => void,
): void {
  const end = links.first[tail + 1] as number;
  let low = links.first[tail] as number;
  for (let high = end; low < high; ) {
    const middle = (low + high) >> 1;
    if ((links.heads[middle] as number) < head) low = middle + 1;
    else high = middle;
  }
  for (; low < end && links.heads[low] === head; low++) visit(low);
}

/** The id that a link leaves, and the id that it enters. */
export function linkEnds({ edges }: Graph, links: Links, link: number): readonly [string, string] {
  const { source, target } = at(edges, at(links.edges, link));
  return links.backwards[link] ? [target, source] : [source, target];
}
