import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { comparePoints } from "../test/brute-force.ts";
import { anyGraph, anyWorld, ladder, parse } from "../test/graphs.ts";
import { defaultRules } from "./default-rules.ts";
import { repair } from "./repair.ts";
import { timeline } from "./timeline.ts";

describe("timeline", () => {
  it("orders two starts exactly when brute force does, with no link to spare", async () => {
    const graphs = fc.oneof(
      anyGraph,
      anyWorld.map(({ edges }) => ({ edges, rules: defaultRules })),
    );
    await fc.assert(
      fc.property(graphs, ({ edges, rules }) => {
        const kept = repair(edges, { rules });
        const compare = comparePoints(kept, rules);
        const entries = timeline(kept, { rules });
        const earlier: number[][] = [];
        for (const { after, level } of entries) {
          const indirect = after.flatMap((index) => earlier[index] as number[]);
          expect(after.filter((index) => indirect.includes(index))).toEqual([]);
          expect(level).toBe(Math.max(-1, ...after.map((index) => entries[index]?.level as number)) + 1);
          earlier.push([...after, ...indirect]);
        }
        const placed = entries.flatMap(({ ids }, index) => ids.map((id) => ({ id, index })));
        const ids = new Set(kept.flatMap(({ source, target }) => [source, target]));
        expect(placed.map(({ id }) => id).sort()).toEqual([...ids].sort());
        for (const one of placed) {
          for (const other of placed.filter(({ id }) => id !== one.id)) {
            const shown = one.index === other.index || earlier[other.index]?.includes(one.index);
            expect(shown).toBe(compare(`${one.id}.start`, `${other.id}.start`) !== undefined);
          }
        }
      }),
      { numRuns: 200 },
    );
  });

  it("leaves unknown order unknown", () => {
    expect(timeline(parse("a BEFORE b, a BEFORE c, c CAUSE d"))).toEqual([
      { ids: ["a"], after: [], level: 0 },
      { ids: ["b"], after: [0], level: 1 },
      { ids: ["c"], after: [0], level: 1 },
      { ids: ["d"], after: [2], level: 2 },
    ]);
  });

  it("puts a part before what follows its whole", () => {
    const entries = timeline(parse("war BEFORE peace, war SUBEVENT battle"));
    expect(entries.map(({ ids, after }) => [...ids, ...after])).toEqual([
      ["war"],
      ["battle", 0],
      ["peace", 1],
    ]);
  });

  it("groups what starts together, and lists a cluster that has no edge", () => {
    const entries = timeline(parse("a1 BEGINS-ON b"), { clusters: [["alone"], ["a1", "a2"]] });
    expect(entries.map(({ ids }) => ids)).toEqual([["a1", "a2", "b"], ["alone"]]);
  });

  it("refuses a cycle in time, and names it", () => {
    expect(() => timeline(parse("a BEFORE b, b BEFORE a"))).toThrow(
      "No timeline fits these edges: b BEFORE a contradicts a BEFORE b. Pass them through repair() first.",
    );
  });

  it("gives one link an event for an order of 50,000", () => {
    const entries = timeline(ladder(50_000, { 1: "BEFORE", 3: "BEFORE" }));
    expect(entries.flatMap(({ after }) => after)).toHaveLength(49_999);
    expect(entries.at(-1)).toEqual({ ids: ["e49999"], after: [49_998], level: 49_999 });
  });
});
