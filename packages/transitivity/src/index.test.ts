import { describe, expect, it } from "vitest";
import { edge, parse } from "../test/graphs.ts";
import {
  closure,
  type Edge,
  findChain,
  findConflicts,
  type GraphOptions,
  reduce,
  repair,
  timeline,
} from "./index.ts";

const chain = (edges: readonly Edge[], options?: GraphOptions): Edge[] =>
  findChain(edges, edge("a BEFORE b"), options) ?? [];

type Run = (edges: readonly Edge[], options?: GraphOptions) => unknown[];

describe.each(Object.entries<Run>({ closure, reduce, chain, findConflicts, repair, timeline }))(
  "%s",
  (_, run) => {
    it("takes an empty graph", () => {
      expect(run([])).toEqual([]);
    });

    it("leaves its input alone, and takes any string as an id", () => {
      const edges = parse("a BEFORE __proto__, __proto__ BEFORE b, a BEFORE b").map((one) =>
        Object.freeze(one),
      );
      expect(() =>
        run(Object.freeze(edges), { clusters: Object.freeze([Object.freeze(["b", ""])]) }),
      ).not.toThrow();
    });

    it("refuses bad input by name", () => {
      expect(() => run(parse("a AFTER b"))).toThrow('Unknown label "AFTER". Use one of BEFORE, OVERLAP');
      expect(() => run(undefined as never)).toThrow("edges is undefined");
      expect(() => run([{ source: 1 }] as never)).toThrow('{"source":1} is not an edge');
      expect(() => run([], { clusters: ["a"] as never })).toThrow('clusters is ["a"]');
      expect(() => run([], { clusters: [["a", "b"], ["b"]] })).toThrow('The id "b" is in two clusters');
      expect(() => run([], { rules: { labels: [], symmetric: ["X"] } })).toThrow('unknown label "X"');
    });
  },
);
