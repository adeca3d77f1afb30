import { at } from "./at.ts";
import { mayReach } from "./condense.ts";
import type { Fact } from "./fact-table.ts";
import { eachLinkBetween, type LinkedGraph } from "./index-links.ts";
import { planSearch } from "./plan-search.ts";
import { converseFact, edgeIndex, type Reading, turn } from "./reading.ts";
import { searchLongChain } from "./search-long-chain.ts";

export interface SearchOptions {
  readonly allow: (edge: number) => boolean;
  /** A number in [0, 1) for each edge, which decides between equals. Without it, the first found wins. */
  readonly draw?: ((edge: number) => number) | undefined;
}

/** A source with this many times the links of its target is worth a second index, to search backwards. */
const LOPSIDED = 64;

/** A shortest chain of two edges or more that implies the fact. An edge that states it is not used. */
export function searchChain(linked: LinkedGraph, fact: Fact, options: SearchOptions): Reading[] | null {
  const { grammar } = linked.graph;
  const { source, symbol, target } = fact;
  const links = linked.linksFor(symbol);
  const { first, heads, symbols, readings } = links;
  if (!mayReach(links.order, source, target)) return null;
  const end = first[source + 1] as number;
  if (end - (first[source] as number) > LOPSIDED * (links.arrivals[target] as number)) {
    return searchChain(linked, converseFact(linked.graph, fact), options)?.map(turn).reverse() ?? null;
  }

  const edgeOf = (link: number): number => edgeIndex(readings[link] as Reading);
  const states = (tail: number, link: number): boolean =>
    (tail === source && heads[link] === target && symbols[link] === symbol) ||
    (tail === target && heads[link] === source && symbols[link] === grammar.converse[symbol]);
  const usable = (tail: number, link: number): boolean => !states(tail, link) && options.allow(edgeOf(link));
  const draw = (link: number): number => options.draw?.(edgeOf(link)) ?? 0;

  // In a dense graph nearly every chain has two links, and finding those needs no bookkeeping.
  const { steps } = planSearch(grammar)(symbol);
  let pair: number[] | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  let one = first[source] as number;
  const tryPair = (other: number): void => {
    if (!steps[symbols[one] as number]?.[symbols[other] as number]?.includes(symbol)) return;
    if (!usable(source, one) || !usable(heads[one] as number, other)) return;
    const ticket = (draw(one) + draw(other)) % 1;
    if (ticket >= lowest) return;
    lowest = ticket;
    pair = [one, other];
  };
  for (; one < end && (options.draw || !pair); one++) {
    const middle = heads[one] as number;
    if (mayReach(links.order, middle, target)) eachLinkBetween(links, middle, target, tryPair);
  }
  const chain = pair ?? searchLongChain(grammar, links, fact, { usable, draw });
  return chain?.map((link) => at(readings, link)) ?? null;
}
