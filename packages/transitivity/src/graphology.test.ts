import { DirectedGraph, UndirectedGraph } from "graphology";
import { expect, test } from "vitest";
import { edge, parse } from "../test/graphs.ts";
import { closure, findChain, findConflicts, fromGraph, reduce, repair, timeline, toGraph } from "./index.ts";

const said = (edges) => edges.map(({ source, label, target }) => `${source} ${label} ${target}`);
const EDGES = parse("a CAUSE b, b CAUSE c, a CAUSE c, c CAUSE d, d BEFORE a, a BEFORE c");

test.each([closure, reduce, repair])("$name gives for a graph what it gives for its edges", (run) => {
  const graph = toGraph(EDGES);
  expect(said(fromGraph(run(graph)))).toEqual(said(run(EDGES)));
  expect(said(fromGraph(graph))).toEqual(said(EDGES));
});

test("chains, conflicts and timelines read a graph, and name its edges by key", () => {
  const graph = toGraph(EDGES);
  const [conflict] = findConflicts(graph);
  expect(graph.extremities(conflict.edge.key)).toEqual(["d", "a"]);
  expect(said(findChain(graph, edge("a CAUSE c")))).toEqual(["a CAUSE b", "b CAUSE c"]);
  expect(timeline(repair(graph))).toEqual(timeline(repair(EDGES)));
});

test("a copy keeps keys, attributes and lone nodes, and has room for a second label", () => {
  const graph = new DirectedGraph();
  graph.setAttribute("title", "report");
  graph.addNode("lone", { text: "rain" });
  for (const { source, label, target } of parse("a CAUSE b, b CAUSE c, a BEFORE c"))
    graph.mergeEdgeWithKey(source + target, source, target, { label, source: "a witness" });
  expect(reduce(graph).export()).toEqual(graph.export());
  expect(
    closure(graph)
      .mapEdges("a", "c", (_, { label }) => label)
      .sort(),
  ).toEqual(["BEFORE", "CAUSE"]);
});

test("an edge with no direction is refused", () => {
  const graph = new UndirectedGraph();
  graph.mergeEdge("a", "b", { label: "CAUSE" });
  expect(() => repair(graph)).toThrow("no direction");
});
