import { DirectedGraph } from "graphology";
import { dijkstra } from "graphology-shortest-path";
import { at } from "./at.ts";
import type { GraphOptions, ScoredEdge } from "./edge.ts";
import { edgesOf, type GraphEdge, type RelationGraph } from "./graphology.ts";
import { factOf, indexGraph } from "./index-graph.ts";
import { quote } from "./quote.ts";

export interface ConfidentChainOptions extends GraphOptions {
  /** The chain must imply one of these. Default: any label. */
  readonly labels?: readonly string[] | undefined;
}

export interface ConfidentChain<E> {
  /** What the chain implies: "source LABEL target". */
  readonly label: string;
  /** The product of its edges' confidences. */
  readonly confidence: number;
  /** In order from the source. */
  readonly edges: E[];
}

/** Of two chains that are as confident, the shorter wins. */
const STEP_COST = 1e-9;
const [START, END] = ["start", "end"];

/**
 * The chain of one edge or more that implies a relation from `source` to `target` with the highest product of
 * confidences, or null. That is the shortest path by -log(confidence), through nodes that each stand for an event and
 * for what the path so far implies of it.
 */
export function mostConfidentChain<E extends ScoredEdge = GraphEdge>(
  edges: readonly E[] | RelationGraph,
  source: string,
  target: string,
  options: ConfidentChainOptions = {},
): ConfidentChain<E> | null {
  const graph = indexGraph(edgesOf(edges), options);
  const { converse, compositions, labelOf, symbolOf, rules } = graph.grammar;
  const wanted = (options.labels ?? rules.labels).map(symbolOf);
  const [first, last] = [graph.eventOf.get(source), graph.eventOf.get(target)];
  if (first === undefined || last === undefined || first === last) return null;

  const steps = graph.edges.flatMap((edge, index) => {
    const { confidence = 1 } = edge;
    if (!(confidence >= 0 && confidence <= 1))
      throw new RangeError(`The confidence of ${quote(edge)} is not a probability. Give one from 0 to 1.`);
    const weight = STEP_COST - Math.log(Math.max(confidence, Number.MIN_VALUE));
    const { source: from, symbol, target: to } = factOf(graph, index);
    return [
      { edge, weight, from, symbol, to },
      { edge, weight, from: to, symbol: at(converse, symbol), to: from },
    ];
  });
  const stepsFrom = Map.groupBy(steps, ({ from }) => from);
  const rulesFor = Map.groupBy(compositions, (rule) => `${rule.first} ${rule.second}`);

  const states = new DirectedGraph<{ event: number; symbol?: number }, { weight: number; edge?: E }>();
  states.addNode(START, { event: first });
  states.addNode(END);
  const reached = new Set([START]);
  for (const state of reached) {
    const { event, symbol: implied } = states.getNodeAttributes(state);
    if (event === last && wanted.includes(implied as number)) states.addEdge(state, END, { weight: 0 });
    for (const { edge, weight, symbol: stated, to } of stepsFrom.get(event) ?? []) {
      const symbols =
        implied === undefined ? [stated] : rulesFor.get(`${implied} ${stated}`)?.map(({ result }) => result);
      for (const symbol of symbols ?? []) {
        const [next] = states.mergeNode(`${to} ${symbol}`, { event: to, symbol });
        reached.add(next);
        if (!states.hasEdge(state, next) || weight < states.getEdgeAttribute(state, next, "weight"))
          states.mergeEdge(state, next, { weight, edge });
      }
    }
  }

  const path = dijkstra.bidirectional(states, START, END, "weight")?.slice(0, -1);
  if (!path) return null;
  const chain = path.slice(1).map((state, index) => states.getEdgeAttribute(path[index], state, "edge") as E);
  return {
    label: labelOf[states.getNodeAttribute(path.at(-1), "symbol") as number] as string,
    confidence: chain.reduce((product, { confidence = 1 }) => product * confidence, 1),
    edges: chain,
  };
}
