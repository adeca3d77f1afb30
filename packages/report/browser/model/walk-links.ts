import type { Link, Node } from "./build-model.ts";

export function connectedParts(links: readonly Link[]): Link[][] {
  const touching = linksByNode(links);
  const taken = new Set<Link>();
  return links.flatMap((link) => {
    if (taken.has(link)) return [];
    const part = spread([link.from], touching, Infinity, Infinity);
    for (const one of part) taken.add(one);
    return [part];
  });
}

/** The links within so many steps of some nodes, nearest first, and at most `most` of them. */
export const linksAround = (
  starts: Iterable<Node>,
  links: readonly Link[],
  steps: number,
  most: number,
): Link[] => spread(starts, linksByNode(links), steps, most);

function spread(
  starts: Iterable<Node>,
  touching: ReadonlyMap<Node, Link[]>,
  steps: number,
  most: number,
): Link[] {
  const distances = new Map([...starts].map((node) => [node, 0]));
  const reached = new Set<Link>();
  for (const [node, distance] of distances) {
    if (distance >= steps || reached.size >= most) break;
    for (const link of touching.get(node) ?? []) {
      reached.add(link);
      for (const end of [link.from, link.to]) if (!distances.has(end)) distances.set(end, distance + 1);
    }
  }
  return [...reached].slice(0, most);
}

function linksByNode(links: readonly Link[]): Map<Node, Link[]> {
  const touching = new Map<Node, Link[]>();
  for (const link of links)
    for (const end of [link.from, link.to]) if (!touching.get(end)?.push(link)) touching.set(end, [link]);
  return touching;
}
