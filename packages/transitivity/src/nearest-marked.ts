import type { Adjacency } from "./adjacency.ts";
import { at } from "./at.ts";
import type { Condensation } from "./condense.ts";

/**
 * For each component, the marked ones that it reaches with no marked one on any path between: the
 * transitive reduction among marked components.
 */
export function nearestMarked(
  { first, values: heads }: Adjacency,
  { depth, height }: Condensation,
  isMarked: (node: number) => boolean,
): (readonly number[])[] {
  const nearest: (readonly number[])[] = [];
  const seenFrom = new Int32Array(depth.length).fill(-1);
  // Arcs lead to lower numbers, so everything beyond a node is already reduced.
  for (let node = 0; node < depth.length; node++) {
    const candidates = new Set<number>();
    for (const head of heads.subarray(first[node], first[node + 1])) {
      if (head === node) continue;
      if (isMarked(head)) candidates.add(head);
      else for (const beyond of at(nearest, head)) candidates.add(beyond);
    }

    // One search serves all candidates, the deepest first. What cannot lead to that one is put off.
    const sorted = [...candidates].sort((one, other) => (depth[one] as number) - (depth[other] as number));
    let pending = [...sorted];
    for (const goal of sorted.toReversed()) {
      if (seenFrom[goal] === node) continue;
      const deferred: number[] = [];
      while (pending.length > 0 && seenFrom[goal] !== node) {
        const from = pending.pop() as number;
        if ((depth[from] as number) >= (depth[goal] as number)) continue;
        if (from < goal || (height[from] as number) <= (height[goal] as number)) {
          deferred.push(from);
          continue;
        }
        for (const next of nearest[from] as number[]) {
          if (seenFrom[next] === node) continue;
          seenFrom[next] = node;
          pending.push(next);
        }
      }
      if (deferred.length > 0) pending = deferred.concat(pending);
    }
    nearest.push(sorted.filter((candidate) => seenFrom[candidate] !== node));
  }
  return nearest;
}
