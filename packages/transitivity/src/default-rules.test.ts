import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Interval, MEANINGS } from "../test/brute-force.ts";
import { anyWorld } from "../test/graphs.ts";
import { closure } from "./closure.ts";
import { compileRules } from "./compile-rules.ts";
import { defaultRules } from "./default-rules.ts";
import { findConflicts } from "./find-conflicts.ts";
import { residualRules } from "./residual-rules.ts";

describe("defaultRules", () => {
  it("has the 26 compositions of Table 7", () => {
    expect(new Set(defaultRules.compositions?.map(([first, second]) => `${first} ${second}`)).size).toBe(26);
  });

  it("derives only truths from random intervals, and finds no conflict in them", async () => {
    await fc.assert(
      fc.property(anyWorld, ({ intervals, edges }) => {
        const interval = (id: string): Interval => intervals[Number(id)] as Interval;
        const untrue = closure(edges).filter(
          ({ source, label, target }) => !MEANINGS[label]?.(interval(source), interval(target)),
        );
        expect(untrue).toEqual([]);
        expect(findConflicts(edges)).toEqual([]);
      }),
      { numRuns: 300 },
    );
  });

  it("lets two temporal labels share a pair exactly when some intervals do", () => {
    const intervals = [0, 1, 2].flatMap((start) =>
      [1, 2, 3].filter((end) => end > start).map((end) => ({ start, end })),
    );
    for (const [first, one] of Object.entries(MEANINGS)) {
      for (const [second, other] of Object.entries(MEANINGS)) {
        const edges = [first, second].map((label) => ({ source: "a", label, target: "b" }));
        const possible = intervals.some((a) => intervals.some((b) => one(a, b) && other(a, b)));
        expect(findConflicts(edges).length === 0, `${first} ${second}`).toBe(possible);
      }
    }
  });

  it("lists as exclusions all the pairs that its endpoints and groups forbid", () => {
    const { labels } = defaultRules;
    for (const [first, second] of labels.flatMap((one) => labels.map((other) => [one, other] as const))) {
      for (const [source, target] of [
        ["a", "b"],
        ["b", "a"],
      ] as const) {
        const conflicts = findConflicts([
          { source: "a", label: first, target: "b" },
          { source, label: second, target },
        ]);
        expect(conflicts.filter(({ kind }) => kind !== "exclusion")).toEqual([]);
      }
    }
  });

  it("needs no stored closure to enforce an exclusion, unlike rules without endpoints", () => {
    // Rules in another order are not taken for the default ones, so they go through the proof.
    const reordered = { ...defaultRules, exclusions: defaultRules.exclusions?.toReversed() };
    const [proven, assumed] = [reordered, defaultRules].map((rules) => residualRules(compileRules(rules)));
    expect(proven?.excluded.flat()).toEqual([]);
    expect(assumed).toMatchObject({ excluded: proven?.excluded, compositions: proven?.compositions });
    expect(residualRules(compileRules({ ...defaultRules, endpoints: {} })).excluded.flat()).not.toEqual([]);
  });
});
