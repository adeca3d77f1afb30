import { DirectedGraph } from "graphology";
import { dijkstra } from "graphology-shortest-path";
import type { ChainStep } from "./named-event.ts";
import type { Cause, ReadEvent } from "./read-events.ts";

/** No one reads a longer chain, and the search keeps a path for every event that it reaches. */
const MOST_LINKS = 30;
/** Between chains that are as likely, the shorter wins. */
const STEP_COST = 1e-6;

export interface Chain {
  /** From cause to effect. */
  readonly events: readonly ReadEvent[];
  readonly steps: readonly ChainStep[];
  /** The product of its links' confidences. */
  readonly probability: number;
  /** No cause is known of its first event. */
  readonly isFromRoot: boolean;
}

/** For each event that leads to `effect`, the most confident chain from there. */
export function chainsTo(
  effect: ReadEvent,
  causesOf: (event: ReadEvent) => readonly Cause[] = ({ causes }) => causes,
): Chain[] {
  // Its edges point from effect to cause, so that one search finds every chain.
  const graph = new DirectedGraph<{ event: ReadEvent; depth: number }, Cause>();
  const nodes = new Map([[effect, graph.addNode("0", { event: effect, depth: 0 })]]);
  for (const [event, node] of nodes) {
    const depth = graph.getNodeAttribute(node, "depth") + 1;
    for (const cause of depth > MOST_LINKS ? [] : causesOf(event)) {
      const other = nodes.getOrInsertComputed(cause.event, () =>
        graph.addNode(String(nodes.size), { event: cause.event, depth }),
      );
      const known = graph.hasEdge(node, other) && graph.getEdgeAttributes(node, other);
      if (!known || (cause.confidence ?? 1) > (known.confidence ?? 1))
        graph.updateEdge(node, other, () => cause);
    }
  }

  const paths = dijkstra.singleSource(
    graph,
    "0",
    (_, { confidence = 1 }) => STEP_COST - Math.log(confidence),
  );
  return Object.values(paths)
    .filter((path) => path.length > 1)
    .map((backwards) => {
      const path = backwards.toReversed();
      const events = path.map((node) => graph.getNodeAttribute(node, "event"));
      const steps = events.map(({ named }, at): ChainStep => {
        if (at === 0) return named;
        const { label, confidence } = graph.getEdgeAttributes(path[at], path[at - 1]);
        return { ...named, label, ...(confidence !== undefined && { confidence }) };
      });
      const probability = steps.reduce((product, { confidence = 1 }) => product * confidence, 1);
      const isFromRoot = graph.outNeighbors(path[0]).every((node) => path.includes(node));
      return { events, steps, probability, isFromRoot };
    });
}
