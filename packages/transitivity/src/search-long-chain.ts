import type { Grammar } from "./compile-rules.js";
import { mayReach } from "./condense.js";
import type { Links } from "./index-links.js";
import { type Plan, planSearch } from "./plan-search.js";
import type { ChainQuery } from "./search-chain.js";

/** A search for one symbol from one event. */
interface Search {
  readonly goal: number;
  readonly plan: Plan;
  /** The number of links before the event, on the shortest way that led to this search. */
  readonly offset: number;
  readonly items: Map<number, Item>;
  readonly found: Item[];
  readonly waiting: { readonly item: Item; readonly result: number }[];
}

/** The best known way from a search's event to another, with the symbol that it implies. */
interface Item {
  readonly search: Search;
  readonly symbol: number;
  readonly event: number;
  readonly length: number;
  ticket: number;
  left: Item | undefined;
  /** A link, or what an inner search found. */
  right: Item | number;
}

/** Breadth first over (event, symbol), as a chart parser would read the graph. No path is ever listed. */
export function searchLongChain(
  grammar: Grammar,
  links: Links,
  { source, symbol: wanted, target, draw }: ChainQuery,
  usable: (tail: number, link: number) => boolean,
): number[] | null {
  const planFor = planSearch(grammar);
  const width = grammar.size + grammar.compositions.length;
  const { first, heads, symbols, order } = links;
  const layers: Item[][] = [];
  const inner = new Map<number, Search>();

  const offer = (search: Search, symbol: number, left: Item | undefined, right: Item | number): void => {
    const isLink = typeof right === "number";
    const event = isLink ? (heads[right] as number) : right.event;
    const length = (left?.length ?? 0) + (isLink ? 1 : right.length);
    const known = search.items.get(event * width + symbol);
    if (known && known.length < length) return;
    // Sums wrap, so that an early lucky draw does not decide every later one.
    const ticket = ((left?.ticket ?? 0) + (isLink ? (draw?.(right) ?? 0) : right.ticket)) % 1;
    if (known?.length === length) {
      if (ticket < known.ticket) Object.assign(known, { ticket, left, right });
      return;
    }
    const item: Item = { search, symbol, event, length, ticket, left, right };
    search.items.set(event * width + symbol, item);
    layers[search.offset + length] ??= [];
    layers[search.offset + length]?.push(item);
  };
  const follow = (search: Search, event: number, left?: Item): void => {
    for (let link = first[event] as number; link < (first[event + 1] as number); link++) {
      if (!mayReach(order, heads[link] as number, target) || !usable(event, link)) continue;
      const symbol = symbols[link] as number;
      if (left)
        for (const result of search.plan.steps[left.symbol]?.[symbol] ?? [])
          offer(search, result, left, link);
      else if (search.plan.starts.has(symbol)) offer(search, symbol, undefined, link);
    }
  };
  const start = (event: number, goal: number, offset: number): Search => {
    const search: Search = { goal, plan: planFor(goal), offset, items: new Map(), found: [], waiting: [] };
    follow(search, event);
    return search;
  };

  const outer = start(source, wanted, 0);
  for (let length = 1; length < layers.length; length++) {
    for (const item of layers[length] ?? []) {
      const { search, symbol, event } = item;
      if (search.items.get(event * width + symbol) !== item) continue;
      if (symbol === search.goal && search !== outer) {
        search.found.push(item);
        for (const caller of search.waiting) offer(caller.item.search, caller.result, caller.item, item);
        continue;
      }
      if (search === outer && symbol === wanted && event === target) return flatten(item);
      follow(search, event, item);
      for (const { second, result } of search.plan.calls[symbol] ?? []) {
        const callee = inner.get(event * width + second) ?? start(event, second, length);
        inner.set(event * width + second, callee);
        callee.waiting.push({ item, result });
        for (const found of callee.found) offer(search, result, item, found);
      }
    }
  }
  return null;
}

function flatten(root: Item): number[] {
  const chain: number[] = [];
  const pending: (Item | number | undefined)[] = [root];
  while (pending.length > 0) {
    const part = pending.pop();
    if (typeof part === "number") chain.push(part);
    else if (part) pending.push(part.right, part.left);
  }
  return chain;
}
