import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { derive, show } from "../test/brute-force.ts";
import { anyGraph, ladder, parse } from "../test/graphs.ts";
import { closure } from "./closure.ts";
import { reduce } from "./reduce.ts";

describe("reduce", () => {
  it("keeps the closure, and no edge that the others imply", async () => {
    await fc.assert(
      fc.property(anyGraph, ({ edges, rules }) => {
        const kept = reduce(edges, { rules });
        expect([...derive(kept, rules).keys()].sort()).toEqual([...derive(edges, rules).keys()].sort());
        for (const [index, one] of kept.entries()) {
          expect(derive(kept.toSpliced(index, 1), rules).has(show(one))).toBe(false);
        }
      }),
      { numRuns: 200 },
    );
  });

  it("undoes the closure of an order", () => {
    const steps = ladder(60, { 1: "BEFORE" });
    expect(reduce(closure(steps))).toEqual(steps);
  });

  it("keeps the most confident of edges that imply each other", () => {
    const edges = parse("a SIMULTANEOUS b 0.2, b SIMULTANEOUS c 0.9, c SIMULTANEOUS a 0.8");
    expect(reduce(edges)).toEqual(edges.slice(1));
  });

  it("keeps one statement of a relation between two clusters", () => {
    const edges = parse("a1 CAUSE b 0.4, a2 CAUSE b 0.7, a3 CAUSE b 0.7");
    expect(reduce(edges, { clusters: [["a1", "a2", "a3"]] })).toEqual([edges[1]]);
  });

  it("reduces 50,000 events", () => {
    expect(reduce(ladder(50_000, { 1: "BEFORE", 3: "BEFORE" }))).toHaveLength(49_999);
  });

  it("leaves a tree of 50,000 simultaneous events", () => {
    expect(reduce(ladder(50_000, { 1: "SIMULTANEOUS", 3: "SIMULTANEOUS" }))).toHaveLength(49_999);
  });
});
