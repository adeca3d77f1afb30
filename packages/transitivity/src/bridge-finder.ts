import type { Links } from "./index-links.ts";
import { edgeIndex, type Reading } from "./reading.ts";

export type BridgeFinder = (edge: number, source: number, target: number) => boolean;

/** One end of a two-way search. */
interface Side {
  readonly reached: Set<number>;
  readonly pending: Iterator<number>;
  /** The links of the event in hand that are still to be followed. */
  link: number;
  end: number;
}

/**
 * Tells whether an edge is the only way between its two events, among allowed links that all run both ways.
 * Edges may be forbidden between calls, but not allowed again.
 *
 * The two ends are searched in turn, so a bridge costs only its smaller side. No later search crosses it,
 * since no cycle can, and so all bridges together cost n log n.
 */
export function createBridgeFinder(
  { first, heads, readings }: Links,
  allow: (edge: number) => boolean,
): BridgeFinder {
  const bridges = new Set<number>();
  const sideOf = (event: number): Side => {
    const reached = new Set([event]);
    return { reached, pending: reached.values(), link: 0, end: 0 };
  };
  return (edge, source, target) => {
    if (source === target) return false;
    for (let [side, other] = [sideOf(source), sideOf(target)]; ; [side, other] = [other, side]) {
      if (side.link === side.end) {
        const { done, value: event } = side.pending.next();
        if (done) break;
        [side.link, side.end] = [first[event] as number, first[event + 1] as number];
        continue;
      }
      const link = side.link++;
      const crossed = edgeIndex(readings[link] as Reading);
      if (crossed === edge || bridges.has(crossed) || !allow(crossed)) continue;
      if (other.reached.has(heads[link] as number)) return false;
      side.reached.add(heads[link] as number);
    }
    bridges.add(edge);
    return true;
  };
}
