// Our own searches against graphology's shortest path, on graphs of one label, where a path is enough.
import { deepStrictEqual } from "node:assert";
import { closure, createChainFinder, type Edge, reduce, repair } from "@erekit/transitivity";
import { DirectedGraph } from "graphology";
import { bidirectional, singleSourceLength } from "graphology-shortest-path";
import { figure, measureCall, type Suite } from "./harness/index.ts";
import { extracted, path } from "./support/graphs.ts";

function graphOf(edges: readonly Edge[]): DirectedGraph {
  const graph = new DirectedGraph();
  for (const { source, target } of edges) graph.mergeEdge(source, target);
  return graph;
}

/** For each edge, a shortest path of other edges. With `drops`, an edge that has one stays out. */
function detours(edges: readonly Edge[], drops: boolean): number {
  const graph = graphOf(edges);
  return edges.filter(({ source, target }) => {
    graph.dropEdge(source, target);
    const found = bidirectional(graph, source, target);
    if (!(found && drops)) graph.addEdge(source, target);
    return found;
  }).length;
}

/** Each pair gives a count, which must be the same. */
const JOBS: Record<string, Record<"ours" | "theirs", (edges: readonly Edge[]) => number>> = {
  repair: {
    ours: (edges) => repair(edges).length,
    theirs(edges) {
      const graph = graphOf(edges).emptyCopy();
      for (const { source, target } of edges)
        if (!bidirectional(graph, target, source)) graph.addEdge(source, target);
      return graph.size;
    },
  },
  reduce: { ours: (edges) => edges.length - reduce(edges).length, theirs: (edges) => detours(edges, true) },
  "a chain for each edge": {
    ours(edges) {
      const find = createChainFinder(edges);
      return edges.filter((one) => find(one)).length;
    },
    theirs: (edges) => detours(edges, false),
  },
  closure: {
    ours: (edges) => closure(edges).length,
    theirs(edges) {
      const graph = graphOf(edges);
      const reach = (source: string) =>
        Object.keys(singleSourceLength(graph, source))
          .filter((target) => target !== source)
          .map((target) => ({ source, label: "BEFORE", target }));
      return graph.nodes().flatMap(reach).length;
    },
  },
};

export const suite: Suite = async function* ({ short }) {
  const [many, few] = short ? [50, 10] : [1000, 120];
  const pairs = new Map(extracted(many, 0).map((one) => [`${one.source} ${one.target}`, one]));
  const graphs = {
    [`Sparse: ${many} events`]: Array.from(pairs.values(), ({ source, target }) => ({
      source,
      label: "BEFORE",
      target,
    })),
    [`Dense: a closed order of ${few}`]: closure(path(few)),
  };
  const rows = [];
  for (const [name, { ours, theirs }] of Object.entries(JOBS)) {
    const row: Record<string, string> = { "CPU ms: ours, graphology's": name };
    for (const [column, edges] of Object.entries(graphs)) {
      deepStrictEqual(ours(edges), theirs(edges));
      const [own, other] = [
        await measureCall(() => ours(edges), 0.1),
        await measureCall(() => theirs(edges), 0.1),
      ];
      row[column] =
        `${figure(1000 * own.cpu)}, ${figure(1000 * other.cpu)} (${figure(other.cpu / own.cpu)} times)`;
    }
    rows.push(row);
  }
  yield { title: "Our searches against graphology's", rows };
};
