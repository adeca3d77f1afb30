import { describe, expect, it } from "vitest";
import { edge, ladder, parse } from "../test/graphs.ts";
import { closure } from "./closure.ts";
import { findChain } from "./find-chain.ts";

const question = edge("a BEFORE c");

describe("findChain", () => {
  it("explains every edge of a closed order but those between neighbours", () => {
    const edges = closure(ladder(40, { 1: "BEFORE" }));
    const lengths = edges.map((one) => findChain(edges, one)?.length);
    expect(lengths).toEqual(edges.map((_, index) => (index < 39 ? undefined : 2)));
  });

  it("sees edges that are added, replaced or edited between calls", () => {
    const edges = parse("a BEFORE b");
    expect(findChain(edges, question)).toBeNull();
    edges.push(edge("b BEFORE c"));
    expect(findChain(edges, question)).toEqual(edges);
    edges[1] = edge("b BEFORE c 0.5");
    expect(findChain(edges, question)?.[1]).toBe(edges[1]);
    Object.assign(edges[1], { label: "CAUSE" });
    expect(findChain(edges, question)).toBeNull();
    Object.assign(edges[1], { label: "OVERLAP" });
    expect(findChain(edges, question)).toEqual(edges);
  });

  it("sees other clusters and other rules", () => {
    const edges = parse("a BEFORE b1, b2 BEFORE c");
    const cluster = ["b1"];
    const clusters = [cluster];
    expect(findChain(edges, question, { clusters })).toBeNull();
    cluster.push("b2");
    expect(findChain(edges, question, { clusters })).toEqual(edges);
    expect(findChain(edges, question, { clusters, rules: { labels: ["BEFORE"] } })).toBeNull();
  });
});
