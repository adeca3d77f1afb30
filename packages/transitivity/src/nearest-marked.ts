import type { Adjacency } from "./adjacency.js";
import { at } from "./at.js";

/**
 * For each node of an acyclic graph, the marked nodes that it reaches with no marked node on any path
 * between: the transitive reduction among marked nodes. Every arc must lead to a lower number, and
 * raise `depth`.
 */
export function nearestMarked(
  { first, heads }: Adjacency,
  depth: Int32Array,
  isMarked: (node: number) => boolean,
): (readonly number[])[] {
  const nearest: (readonly number[])[] = [];
  const seenFrom = new Int32Array(depth.length).fill(-1);
  for (let node = 0; node < depth.length; node++) {
    const candidates = new Set<number>();
    for (const head of heads.subarray(first[node], first[node + 1])) {
      if (head === node) continue;
      if (isMarked(head)) candidates.add(head);
      else for (const beyond of at(nearest, head)) candidates.add(beyond);
    }

    const sorted = [...candidates].sort((one, other) => (depth[one] as number) - (depth[other] as number));
    const deepest = depth[sorted.at(-1) ?? node] as number;
    const direct: number[] = [];
    for (const candidate of sorted) {
      if (seenFrom[candidate] === node) continue;
      direct.push(candidate);
      const pending = [candidate];
      for (let from = pending.pop(); from !== undefined; from = pending.pop()) {
        if ((depth[from] as number) >= deepest) continue;
        for (const next of nearest[from] as number[]) {
          if (seenFrom[next] === node) continue;
          seenFrom[next] = node;
          pending.push(next);
        }
      }
    }
    nearest.push(direct);
  }
  return nearest;
}
