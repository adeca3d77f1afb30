import type { Grammar } from "./compile-rules.ts";
import { mayReach } from "./condense.ts";
import type { Fact } from "./fact-table.ts";
import type { Links } from "./index-links.ts";
import { planSearch } from "./plan-search.ts";

/** A search for one symbol from one event. */
interface Search {
  readonly goal: number;
  /** The number of links before the event, on the shortest way that led to this search. */
  readonly offset: number;
  readonly items: Map<number, Item>;
  readonly found: Item[];
  readonly waiting: { readonly item: Item; readonly result: number }[];
}

/** The best known way from a search's event to another: it has derived `symbol`, and needs `goal`. */
interface Item {
  readonly search: Search;
  readonly key: number;
  readonly goal: number;
  readonly symbol: number;
  readonly event: number;
  readonly length: number;
  ticket: number;
  left: Item | undefined;
  /** A link, or what an inner search found. */
  right: Item | number;
}

interface LinkOptions {
  readonly usable: (tail: number, link: number) => boolean;
  readonly draw: (link: number) => number;
}

/** Breadth first over (event, symbol), as a chart parser would read the graph. No path is ever listed. */
export function searchLongChain(
  grammar: Grammar,
  { first, heads, symbols, order }: Links,
  { source, symbol: wanted, target }: Fact,
  { usable, draw }: LinkOptions,
): number[] | null {
  const planFor = planSearch(grammar);
  const width = grammar.size + grammar.compositions.length;
  const inner = new Map<number, Search>();
  /** By distance from the source. */
  const layers: Item[][] = [];
  let distance = 0;

  const offer = (
    search: Search,
    goal: number,
    symbol: number,
    left: Item | undefined,
    right: Item | number,
  ): void => {
    const isLink = typeof right === "number";
    const event = isLink ? (heads[right] as number) : right.event;
    const length = (left?.length ?? 0) + (isLink ? 1 : right.length);
    const key = event * width * width + (symbol === goal ? 0 : goal * width + symbol);
    const known = search.items.get(key);
    if (known && known.length < length) return;
    // Sums wrap, so that an early lucky draw does not decide every later one.
    const ticket = ((left?.ticket ?? 0) + (isLink ? draw(right) : right.ticket)) % 1;
    if (known?.length === length) {
      if (ticket < known.ticket) Object.assign(known, { ticket, left, right });
      return;
    }
    const item: Item = { search, key, goal, symbol, event, length, ticket, left, right };
    search.items.set(key, item);
    const layer = layers[search.offset + length] ?? [];
    layers[search.offset + length] = layer;
    if (search.offset + length > distance) layer.push(item);
    else layer.splice(layer.findLastIndex((other) => other.length >= length) + 1, 0, item);
  };
  /** Takes one more link after `left`. With `afresh`, that link begins a derivation of `goal`. */
  const follow = (
    search: Search,
    goal: number,
    event: number,
    left: Item | undefined,
    afresh: boolean,
  ): void => {
    const { starts, steps } = planFor(goal);
    const results = afresh || !left ? starts : (steps[left.symbol] as typeof starts);
    for (let link = first[event] as number; link < (first[event + 1] as number); link++) {
      const derived = results[symbols[link] as number] as readonly number[];
      if (derived.length === 0 || !mayReach(order, heads[link] as number, target) || !usable(event, link))
        continue;
      for (const symbol of derived) offer(search, goal, symbol, left, link);
    }
  };
  const start = (event: number, goal: number): Search => {
    const search: Search = { goal, offset: distance, items: new Map(), found: [], waiting: [] };
    follow(search, goal, event, undefined, true);
    return search;
  };

  const outer = start(source, wanted);
  for (distance = 1; distance < layers.length; distance++) {
    // Inner searches go first, so that all equals have been offered before an item is used.
    const layer = layers[distance]?.sort((one, other) => other.length - one.length) ?? [];
    for (let item = layer.pop(); item; item = layer.pop()) {
      const { search, goal, symbol, event } = item;
      if (search.items.get(item.key) !== item) continue;
      if (symbol === goal && search !== outer) {
        search.found.push(item);
        for (const { item: left, result } of search.waiting)
          offer(left.search, left.goal, result, left, item);
        continue;
      }
      if (symbol === goal && event === target) return flatten(item);
      follow(search, goal, event, item, false);
      for (const { second, result } of planFor(goal).calls[symbol] ?? []) {
        if (result === goal && search !== outer) {
          // A tail call. With a search of its own for each step, a long run of OVERLAP would cost n².
          follow(search, second, event, item, true);
          continue;
        }
        const callee = inner.get(event * width + second) ?? start(event, second);
        inner.set(event * width + second, callee);
        callee.waiting.push({ item, result });
        for (const found of callee.found) offer(search, goal, result, item, found);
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
