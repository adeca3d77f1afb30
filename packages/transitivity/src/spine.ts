import { adjacency } from "./adjacency.ts";
import { condense } from "./condense.ts";
import type { Arc } from "./point-rules.ts";

/**
 * Where each point stands to the longest path of a graph. A place on that path is the number of strict arcs before it.
 * In a long text the path runs through the dates, and so do nearly all cycles that are costly to search for.
 */
export interface Spine {
  /** By point: the last place that leads to it, or -1. */
  readonly after: Int32Array;
  /** By point: the first place that it leads to, or one past the end. */
  readonly before: Int32Array;
}

/** True proves that a path with a strict arc leads back from the arc's head to its tail. Further arcs keep it true. */
export const runsBackwards = ({ after, before }: Spine, { tail, head }: Arc): boolean =>
  (before[head] as number) < (after[tail] as number);

export function findSpine(points: number, arcs: readonly Arc[]): Spine {
  const indexes = new Int32Array(arcs.length).map((_, arc) => arc);
  const ends = (end: "tail" | "head"): Int32Array => indexes.map((arc) => (arcs[arc] as Arc)[end]);
  const [tailPoints, headPoints] = [ends("tail"), ends("head")];
  const { component, height } = condense(points, tailPoints, headPoints);
  const componentOf = (point: number): number => component[point] as number;
  const [tails, heads] = [tailPoints.map(componentOf), headPoints.map(componentOf)];
  const { first, values: byTail } = adjacency(height.length, tails, indexes);

  const places = new Map<number, number>();
  let node = height.indexOf(height.reduce((most, one) => Math.max(most, one), 0));
  let place = 0;
  for (places.set(node, place); height[node]; places.set(node, place)) {
    const onward = (height[node] as number) - 1;
    const leaving = byTail.subarray(first[node], first[node + 1]);
    const step = leaving.find((arc) => height[heads[arc] as number] === onward) as number;
    node = heads[step] as number;
    if (arcs[step]?.strict) place++;
  }

  const after = height.map((_, one) => places.get(one) ?? -1);
  const before = height.map((_, one) => places.get(one) ?? place + 1);
  // Arcs lead to lower numbers, so one pass in each direction carries every place as far as it goes.
  for (const arc of byTail) {
    const [tail, head] = [tails[arc] as number, heads[arc] as number];
    before[tail] = Math.min(before[tail] as number, before[head] as number);
  }
  for (const arc of byTail.reverse()) {
    const [tail, head] = [tails[arc] as number, heads[arc] as number];
    after[head] = Math.max(after[head] as number, after[tail] as number);
  }
  return {
    after: component.map((one) => after[one] as number),
    before: component.map((one) => before[one] as number),
  };
}
