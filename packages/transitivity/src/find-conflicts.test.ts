import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { derive, isConsistent, show } from "../test/brute-force.ts";
import { anyGraph, edge, ladder, parse } from "../test/graphs.ts";
import { findConflicts } from "./find-conflicts.ts";
import { repair } from "./repair.ts";

const messages = (text: string, clusters?: string[][]): string[] =>
  findConflicts(parse(text), { clusters }).map(({ message }) => message);

describe("findConflicts", () => {
  it("names each edge that repair drops, with chains that cannot all hold", async () => {
    await fc.assert(
      fc.property(anyGraph, ({ edges, rules }) => {
        const kept = repair(edges, { rules });
        const conflicts = findConflicts(edges, { rules });
        expect(conflicts.map((conflict) => conflict.edge)).toEqual(
          edges.filter((one) => !kept.includes(one)),
        );
        for (const conflict of conflicts) {
          const involved = conflict.chains.flat();
          expect(conflict.chains[0]).toContain(conflict.edge);
          expect(isConsistent(involved, rules)).toBe(false);
          expect(involved.every((one) => one === conflict.edge || kept.includes(one))).toBe(true);
          if (conflict.kind === "cycle") continue;
          expect(isConsistent(conflict.claims, rules)).toBe(false);
          for (const side of [0, 1] as const) {
            expect(derive(conflict.chains[side], rules).has(show(conflict.claims[side]))).toBe(true);
          }
        }
      }),
      { numRuns: 400 },
    );
  });

  it.each([
    ["a BEFORE b, a CONTAINS b", "a CONTAINS b contradicts a BEFORE b."],
    ["a CAUSE b, b CAUSE a", "b CAUSE a contradicts a CAUSE b."],
    ["a BEFORE b, b BEFORE c, c BEFORE a", "c BEFORE a contradicts a BEFORE c (by a BEFORE b, b BEFORE c)."],
    ["c BEFORE a, a CAUSE b, b CAUSE c", "a CAUSE c (by a CAUSE b, b CAUSE c) contradicts c BEFORE a."],
    ["a SUBEVENT b, a BEFORE b", "a BEFORE b contradicts a SUBEVENT b."],
    ["a OVERLAP b, b OVERLAP c, c OVERLAP a", "c OVERLAP a closes a cycle with a OVERLAP b, b OVERLAP c."],
    ["a CAUSE b, b BEFORE c, c SUBEVENT a", "c SUBEVENT a closes a cycle with a CAUSE b, b BEFORE c."],
    ["a BEFORE a", "a BEFORE a relates an event to itself."],
  ])("explains %s", (text, message) => {
    expect(messages(text)).toEqual([message]);
  });

  it.each([
    "a CAUSE c, a CAUSE b, b PRECONDITION c",
    "a CAUSE b, a SIMULTANEOUS b",
    "a CAUSE b, a CONTAINS b, a SUBEVENT b",
    "a SUBEVENT b, a SIMULTANEOUS b",
    "a SIMULTANEOUS b, b BEGINS-ON c",
  ])("accepts %s", (text) => {
    expect(messages(text)).toEqual([]);
  });

  it("takes coreferent mentions as one event", () => {
    const clusters = [["a1", "a2"]];
    expect(messages("a1 BEFORE b, b BEFORE a2")).toEqual([]);
    expect(messages("a1 BEFORE b, b BEFORE a2", clusters)).toEqual(["b BEFORE a2 contradicts a1 BEFORE b."]);
    expect(messages("a1 SUBEVENT a2, a1 SIMULTANEOUS a2", clusters)).toEqual([
      "a1 SUBEVENT a2 relates an event to itself.",
    ]);
  });

  it("reports a cycle of 50,000 events once, whole, with a short message", () => {
    const conflicts = findConflicts([...ladder(50_000, { 1: "BEFORE" }), edge("e49999 BEFORE e0")]);
    expect(conflicts.map(({ chains }) => chains[1].length)).toEqual([49_999]);
    expect(conflicts[0]?.message).toMatch(/e7 BEFORE e8 and 49991 more\.$/);
  });
});
