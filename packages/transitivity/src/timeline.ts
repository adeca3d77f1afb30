import { adjacency } from "./adjacency.ts";
import { at } from "./at.ts";
import type { Edge, GraphOptions } from "./edge.ts";
import { findConflicts } from "./find-conflicts.ts";
import { edgesOf, type RelationGraph } from "./graphology.ts";
import { indexGraph } from "./index-graph.ts";
import { nearestMarked } from "./nearest-marked.ts";
import { pointGraph } from "./point-graph.ts";
import { pointRules, START } from "./point-rules.ts";

/** A moment at which something starts. */
export interface TimelineEntry {
  /** All that are known to start at this moment, coreferent mentions included. */
  readonly ids: readonly string[];
  /** The nearest entries known to start no later than this one, by index. Other order follows from these. */
  readonly after: readonly number[];
  /** The longest run of `after` that leads here. It is for layout, and orders nothing by itself. */
  readonly level: number;
}

/**
 * Every id of the edges and clusters, partially ordered by start. Entries are sorted by level, and then
 * by first appearance. Where `after` does not connect two entries, their order is unknown.
 * Throws if the edges contradict each other in time.
 */
export function timeline(
  given: readonly Edge[] | RelationGraph,
  options: GraphOptions = {},
): TimelineEntry[] {
  const edges = edgesOf(given);
  const graph = indexGraph(edges, options);
  const rules = { ...graph.grammar.rules, acyclic: [] };
  const points = pointRules({ ...graph.grammar, rules });
  const { tails, heads, order, tangled } = pointGraph(graph, points);
  if (tangled.size > 0) {
    const { message } = at(findConflicts(edges, options), 0);
    throw new RangeError(`No timeline fits these edges: ${message} Pass them through repair() first.`);
  }

  const componentOf = (point: number): number => order.component[point] as number;
  const moments = new Map<number, { ids: string[]; earlier: number[]; level: number }>();
  graph.mentions.forEach((ids, event) => {
    const component = componentOf(event * points.width + START);
    const moment = moments.get(component) ?? { ids: [], earlier: [], level: 0 };
    moments.set(component, moment);
    for (const id of ids) moment.ids.push(id);
  });

  const arcs = adjacency(order.depth.length, tails.map(componentOf), heads.map(componentOf));
  const next = nearestMarked(arcs, order, (component) => moments.has(component));
  for (let component = next.length - 1; component >= 0; component--) {
    const moment = moments.get(component);
    for (const later of at(next, component).map((other) => moments.get(other))) {
      if (!moment || !later) continue;
      later.earlier.push(component);
      later.level = Math.max(later.level, moment.level + 1);
    }
  }

  const sorted = [...moments].sort(([, one], [, other]) => one.level - other.level);
  const indexOf = new Int32Array(next.length);
  for (const [index, [component]] of sorted.entries()) indexOf[component] = index;
  return sorted.map(([, { ids, earlier, level }]) => ({
    ids,
    after: earlier.map((component) => at(indexOf, component)).sort((one, other) => one - other),
    level,
  }));
}
