import { adjacency } from "./adjacency.ts";
import { at } from "./at.ts";
import { type Condensation, condense } from "./condense.ts";
import type { Fact } from "./fact-table.ts";
import type { Graph } from "./index-graph.ts";
import { ingredients } from "./ingredients.ts";
import { edgeIndex, isBackwards, type Reading, turn } from "./reading.ts";

/**
 * The steps that a chain towards one kind of conclusion can take. Those from `event` are
 * `first[event]` up to `first[event + 1]`, sorted by head.
 */
export interface Links {
  readonly first: Int32Array;
  /** By event: how many links enter it. */
  readonly arrivals: Int32Array;
  /** These three are by link. */
  readonly heads: Int32Array;
  readonly symbols: Int32Array;
  readonly readings: Int32Array;
  readonly order: Condensation;
}

export interface LinkedGraph<G extends Graph = Graph> {
  readonly graph: G;
  /** The links for one goal symbol or two, indexed on first use. */
  readonly linksFor: (goal: number, other?: number) => Links;
}

export function indexLinks<G extends Graph>(graph: G): LinkedGraph<G> {
  const byGoals = new Map<number, Links>();
  const byIngredients = new Map<string, Links>();
  const linksFor = (goal: number, other = goal): Links => {
    const code = goal * graph.grammar.size + other;
    const known = byGoals.get(code);
    if (known) return known;
    const usable = ingredients(graph.grammar.compositions, [goal, other]);
    const key = [...usable].sort().join();
    const links = byIngredients.get(key) ?? collect(graph, usable);
    byIngredients.set(key, links);
    byGoals.set(code, links);
    return links;
  };
  return { graph, linksFor };
}

function collect(
  { grammar, mentions, sources, symbols, targets }: Graph,
  usable: ReadonlySet<number>,
): Links {
  const found: Reading[] = [];
  symbols.forEach((symbol, edge) => {
    if (usable.has(symbol)) found.push(2 * edge);
    if (usable.has(at(grammar.converse, symbol))) found.push(2 * edge + 1);
  });
  const tailOf = (reading: Reading): number =>
    (isBackwards(reading) ? targets : sources)[edgeIndex(reading)] as number;
  const headOf = (reading: Reading): number => tailOf(turn(reading));
  const unsorted = new Int32Array(found);
  const { first: firstIn, values: byHead } = adjacency(mentions.length, unsorted.map(headOf), unsorted);
  const { first, values: readings } = adjacency(mentions.length, byHead.map(tailOf), byHead);
  const heads = readings.map(headOf);
  return {
    first,
    arrivals: firstIn.slice(1).map((end, event) => end - (firstIn[event] as number)),
    heads,
    symbols: readings.map((reading) => {
      const symbol = symbols[edgeIndex(reading)] as number;
      return isBackwards(reading) ? (grammar.converse[symbol] as number) : symbol;
    }),
    readings,
    order: condense(mentions.length, readings.map(tailOf), heads),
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

/** The allowed edges that say the fact outright, under any of its names. */
export function statements(links: Links, fact: Fact, allow: (edge: number) => boolean): Reading[] {
  const found: Reading[] = [];
  eachLinkBetween(links, fact.source, fact.target, (link) => {
    const reading = links.readings[link] as Reading;
    if (links.symbols[link] === fact.symbol && allow(edgeIndex(reading))) found.push(reading);
  });
  return found;
}
