import { at } from "./at.ts";
import { byConfidence } from "./by-confidence.ts";
import type { Grammar } from "./compile-rules.ts";
import type { ScoredEdge } from "./edge.ts";
import { type Clash, FactTable } from "./fact-table.ts";
import { factOf, type Graph } from "./index-graph.ts";
import { indexLinks } from "./index-links.ts";
import { pointGraph } from "./point-graph.ts";
import { GAVE_UP, PointOrder } from "./point-order.ts";
import { type Arc, pointRules } from "./point-rules.ts";
import { edgeIndex } from "./reading.ts";
import { residualRules } from "./residual-rules.ts";

/** An edge that does not fit those kept before it: the rest of its cycle, or the facts that clash. */
export type Rejection = { readonly edge: number } & (
  | { readonly cycle: readonly number[] }
  | { readonly clash: Clash; readonly isKept: (edge: number) => boolean }
);

export interface SiftOptions {
  readonly searchLimit?: number | undefined;
  /** Rejections may come with an empty cycle, which spares the search for most of the long ones. */
  readonly skipsCycles?: boolean;
}

const NO_EDGE = -1;

/** Takes the edges from the most confident down, keeps each that fits, and yields each that does not. */
export function* sift(
  graph: Graph<ScoredEdge>,
  { searchLimit, skipsCycles }: SiftOptions = {},
): Generator<Rejection> {
  const compare = byConfidence(graph.edges);
  const events = graph.mentions.length;
  const points = pointRules(graph.grammar);
  const { order, tangled } = pointGraph(graph, points);
  const residual = residualRules(graph.grammar);
  const suspects = findSuspects(graph, residual);
  if (tangled.size === 0 && suspects.size === 0) return;

  const isTangled = ({ tail, head }: Arc): boolean =>
    order.component[tail] === order.component[head] && tangled.has(order.component[tail] as number);
  const pointOrder = new PointOrder(events * points.width, searchLimit);
  pointOrder.add(graph.mentions.map((_, event) => points.duration(event)).filter(isTangled), NO_EDGE);
  const facts = new FactTable(suspects.size > 0 ? events : 0, residual);
  const kept = new Uint8Array(graph.edges.length);

  for (const edge of Array.from(graph.edges.keys()).sort(compare)) {
    const fact = factOf(graph, edge);
    const arcs = points.arcsOf(fact).filter(isTangled);
    const cycle = skipsCycles && pointOrder.rulesOut(arcs) ? [] : pointOrder.add(arcs, edge);
    const clash = !cycle && suspects.has(edge) && facts.add(fact);
    if (cycle === GAVE_UP) yield { edge, cycle };
    else if (cycle) {
      yield { edge, cycle: [...new Set(cycle)].filter((other) => other !== NO_EDGE && other !== edge) };
    } else if (clash) {
      pointOrder.undo(arcs.length);
      yield { edge, clash, isKept: (other) => kept[other] === 1 };
    } else kept[edge] = 1;
  }
}

/** The two chains of a clash form a closed walk, out by one and back by the other. Other edges are safe. */
function findSuspects(graph: Graph, { excluded, converse }: Grammar): Set<number> {
  const { linksFor } = indexLinks(graph);
  const walks = excluded.flatMap((others, one) =>
    others.filter((other) => other >= one).map((other) => linksFor(one, at(converse, other))),
  );
  const suspects = new Set<number>();
  for (const { first, heads, readings, order } of new Set(walks)) {
    order.component.forEach((component, event) => {
      for (let link = at(first, event); link < at(first, event + 1); link++) {
        if (order.component[at(heads, link)] === component) suspects.add(edgeIndex(at(readings, link)));
      }
    });
  }
  return suspects;
}
