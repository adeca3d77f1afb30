import { edgeKey, type Relation } from "@erekit/ere-types";
import { PART } from "./link-lines.ts";
import type { WrittenChain } from "./parse-markup.ts";

/** The relations of chains, between the mentions that `idOf` names. A link with an end that it lacks is left out. */
export function readLinks(
  chains: readonly WrittenChain[],
  idOf: (written: string) => string | undefined,
): Relation[] {
  const links = (ordersStarts: boolean): Relation[] =>
    chains
      .filter(({ line }) => Boolean(line.ordersStarts) === ordersStarts)
      .flatMap(({ line: { label }, ids }) => {
        // An order holds across a gap in its chain. A cause would no longer be direct.
        const known = ids.map(idOf).filter((id) => id !== undefined || !ordersStarts);
        return known.flatMap((source, at) => {
          const target = known[at + 1];
          return source && target && source !== target ? { source, label, target } : [];
        });
      });
  const [others, order] = [links(false), links(true)];
  const parts = others.filter(({ label }) => label === PART);
  const [partsOf, after] = [reach(parts), reach(order)];
  // A whole has not ended while a part of it is still to start.
  const isDuring = ({ source, target }: Relation): boolean =>
    partsOf(source).has(target) || !partsOf(source).isDisjointFrom(after(target));
  const all = [...others, ...order.map((link) => (isDuring(link) ? { ...link, label: "CONTAINS" } : link))];
  return [...new Map(all.map((link) => [edgeKey(link), link])).values()];
}

function reach(links: readonly Relation[]): (id: string) => ReadonlySet<string> {
  const from = Map.groupBy(links, ({ source }) => source);
  return (id) => {
    const reached = new Set(from.get(id)?.map(({ target }) => target));
    for (const one of reached) for (const { target } of from.get(one) ?? []) reached.add(target);
    return reached;
  };
}
