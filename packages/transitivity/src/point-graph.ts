import { type Condensation, condense } from "./condense.ts";
import { factOf, type Graph } from "./index-graph.ts";
import type { Arc, PointRules } from "./point-rules.ts";

/** Everything that a graph's edges say about its points. */
export interface PointGraph {
  readonly tails: readonly number[];
  readonly heads: readonly number[];
  readonly order: Condensation;
  /** The components that hold a strict arc. Every contradiction lies within one of them. */
  readonly tangled: ReadonlySet<number>;
}

export function pointGraph(graph: Graph, { width, arcsOf, duration }: PointRules): PointGraph {
  const tails: number[] = [];
  const heads: number[] = [];
  const stricts: boolean[] = [];
  const add = ({ tail, head, strict }: Arc): void => {
    tails.push(tail);
    heads.push(head);
    stricts.push(strict);
  };
  for (let event = 0; event < graph.mentions.length; event++) add(duration(event));
  for (let edge = 0; edge < graph.edges.length; edge++) arcsOf(factOf(graph, edge)).forEach(add);

  const order = condense(graph.mentions.length * width, tails, heads);
  const tangled = new Set<number>();
  stricts.forEach((strict, arc) => {
    const component = order.component[tails[arc] as number] as number;
    if (strict && component === order.component[heads[arc] as number]) tangled.add(component);
  });
  return { tails, heads, order, tangled };
}
