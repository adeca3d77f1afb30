import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { derive, show } from "../test/brute-force.ts";
import { anyGraph, ladder, parse } from "../test/graphs.ts";
import { closure } from "./closure.ts";

describe("closure", () => {
  it("equals brute force", async () => {
    await fc.assert(
      fc.property(anyGraph, ({ edges, rules }) => {
        const stated = new Set(edges.map(show));
        const implied = [...derive(edges, rules).values()]
          .filter((fact) => fact.source !== fact.target)
          .map(show);
        const added = closure(edges, { rules }).slice(edges.length).map(show);
        expect(added.sort()).toEqual(implied.filter((fact) => !stated.has(fact)).sort());
      }),
      { numRuns: 300 },
    );
  });

  it("composes from the right where the left fails", () => {
    const closed = closure(parse("a OVERLAP b, b OVERLAP c, c BEFORE d"));
    expect(closed.slice(3).map(show)).toEqual(["a BEFORE d", "b BEFORE d"]);
  });

  it("starts with the caller's own objects", () => {
    const stated = { source: "a", label: "SIMULTANEOUS", target: "b", note: "mine" };
    const closed = closure([stated]);
    expect(closed[0]).toBe(stated);
    expect(closed.map(show)).toEqual(["a SIMULTANEOUS b", "b SIMULTANEOUS a"]);
  });

  it("joins coreferent mentions, and speaks of each", () => {
    const closed = closure(parse("a CAUSE b1, b2 CAUSE c"), { clusters: [["b1", "b2"]] });
    expect(closed.slice(2).map(show).sort()).toEqual(["a CAUSE b2", "a CAUSE c", "b1 CAUSE c"]);
  });

  it("closes an order that spans several blocks of bits", () => {
    const closed = closure(ladder(300, { 1: "BEFORE" }));
    expect(new Set(closed.map(show)).size).toBe((300 * 299) / 2);
    expect(closed.every(({ source, target }) => Number(source.slice(1)) < Number(target.slice(1)))).toBe(
      true,
    );
  });

  it("adds nothing to a long graph that implies nothing", () => {
    expect(closure(ladder(50_000, { 1: "OVERLAP" }))).toHaveLength(49_999);
  });
});
