import * as fc from "fast-check";
import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { isConsistent } from "../test/brute-force.ts";
import { anyGraph, edge, ladder, parse } from "../test/graphs.ts";
import type { ScoredEdge } from "./edge.ts";
import { findConflicts } from "./find-conflicts.ts";
import { repair } from "./repair.ts";

describe("repair", () => {
  it("keeps what brute force keeps, from the most confident down, and leaves no conflict", async () => {
    await fc.assert(
      fc.property(anyGraph, ({ edges, rules }) => {
        const expected: ScoredEdge[] = [];
        for (const next of edges.toSorted((one, other) => (other.confidence ?? 0) - (one.confidence ?? 0))) {
          if (isConsistent([...expected, next], rules)) expected.push(next);
        }
        const kept = repair(edges, { rules });
        expect(kept).toEqual(edges.filter((one) => expected.includes(one)));
        expect(findConflicts(kept, { rules })).toEqual([]);
      }),
      { numRuns: 400 },
    );
  });

  it("takes an edge without a confidence as certain, and the earlier of equals", () => {
    const edges = parse("a BEFORE b 1, b BEFORE a, c BEFORE d, d BEFORE c");
    expect(repair(edges)).toEqual(edges.slice(1, 3));
  });

  it("refuses a confidence that is no number", () => {
    expect(() => repair([edge("a BEFORE b high")])).toThrow(
      "The confidence of a BEFORE b is NaN. Give a number",
    );
  });

  it("drops what findConflicts names, in a graph so tangled that it stops searching for each cycle", () => {
    const random = seedrandom.alea("tangled");
    const labels = ["BEFORE", "BEFORE", "BEFORE", "CONTAINS", "SIMULTANEOUS", "CAUSE"];
    const pick = (count: number): number => Math.floor(random() * count);
    const guesses = Array.from({ length: 3000 }, () =>
      edge(`e${pick(400)} ${labels[pick(6)]} e${pick(400)} 0.5`),
    );
    const edges = [...ladder(300, { 1: "BEFORE" }), ...guesses];
    const named = new Set(findConflicts(edges).map((conflict) => conflict.edge));
    expect(repair(edges)).toEqual(edges.filter((one) => !named.has(one)));
  });

  it("breaks a cycle of 50,000 events at its weakest edge", () => {
    const steps = ladder(50_000, { 1: "BEFORE" });
    const kept = repair([edge("e49999 CAUSE e0 0.1"), ...steps]);
    expect(kept.length).toBe(steps.length);
    expect(kept[0]).toBe(steps[0]);
  });
});

it("drops, and names, an edge that would take more than the search limit to check", () => {
  const before = (source: number, target: number) => ({
    source: `n${source}`,
    label: "BEFORE",
    target: `n${target}`,
  });
  const loop = [...Array.from({ length: 50 }, (_, at) => before(at, at + 1)), before(50, 0)];
  const givenUp: unknown[] = [];
  const onGiveUp = (edge: unknown) => givenUp.push(edge);
  expect(repair(loop, { searchLimit: 1000, onGiveUp })).toEqual(loop.slice(0, -1));
  expect(givenUp).toEqual([]);
  expect(repair(loop, { searchLimit: 30, onGiveUp })).toEqual(loop.slice(0, -1));
  expect(givenUp).toEqual([before(50, 0)]);
});
