import type { Grammar } from "./compile-rules.js";
import { mayReach } from "./condense.js";
import type { Fact } from "./fact-table.js";
import { eachLinkBetween, type Links } from "./index-links.js";
import { planSearch } from "./plan-search.js";
import { searchLongChain } from "./search-long-chain.js";

export interface SearchOptions {
  readonly allow: (link: number) => boolean;
  /** A number in [0, 1) for each link, which decides between equals. Without it, the first found wins. */
  readonly draw?: ((link: number) => number) | undefined;
}

/** The links of a shortest chain of two or more that implies the fact. A link that states it is not used. */
export function searchChain(
  grammar: Grammar,
  links: Links,
  fact: Fact,
  { allow, draw }: SearchOptions,
): number[] | null {
  const { source, symbol, target } = fact;
  if (!mayReach(links.order, source, target)) return null;
  const { first, heads, symbols } = links;
  const states = (tail: number, link: number): boolean =>
    (tail === source && heads[link] === target && symbols[link] === symbol) ||
    (tail === target && heads[link] === source && symbols[link] === grammar.converse[symbol]);
  const usable = (tail: number, link: number): boolean => !states(tail, link) && allow(link);

  // In a dense graph nearly every chain has two links, and finding those needs no bookkeeping.
  const { steps } = planSearch(grammar)(symbol);
  let best: number[] | null = null;
  let lowest = Number.POSITIVE_INFINITY;
  let one = first[source] as number;
  const tryPair = (other: number): void => {
    if (!steps[symbols[one] as number]?.[symbols[other] as number]?.includes(symbol)) return;
    if (!usable(source, one) || !usable(heads[one] as number, other)) return;
    const ticket = draw ? (draw(one) + draw(other)) % 1 : 0;
    if (ticket >= lowest) return;
    lowest = ticket;
    best = [one, other];
  };
  for (; one < (first[source + 1] as number) && (draw || !best); one++) {
    const middle = heads[one] as number;
    if (mayReach(links.order, middle, target)) eachLinkBetween(links, middle, target, tryPair);
  }
  return best ?? searchLongChain(grammar, links, fact, usable, draw);
}
