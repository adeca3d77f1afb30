import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bestMatching } from "./best-matching.ts";
import type { WeightedEdge } from "./sparse-rows.ts";

const total = (edges: readonly WeightedEdge[]) => edges.reduce((sum, edge) => sum + edge.weight, 0);

/** The best weight for each set of columns in use, one row at a time. */
function exhaustive(edges: readonly WeightedEdge[], size: number): number {
  let best = new Array<number>(2 ** size).fill(0);
  for (let row = 0; row < size; row++) {
    const own = edges.filter((edge) => edge.row === row);
    best = best.map((without, used, before) =>
      own
        .filter(({ column }) => used & (1 << column))
        .reduce(
          (most, { column, weight }) => Math.max(most, weight + (before[used ^ (1 << column)] ?? 0)),
          without,
        ),
    );
  }
  return best.at(-1) ?? 0;
}

test("one heavy edge can beat two light ones, and two can beat one", () => {
  const path = (middle: number) => [
    { row: 0, column: 0, weight: 1 },
    { row: 1, column: 0, weight: middle },
    { row: 1, column: 1, weight: 1 },
  ];
  expect(total(bestMatching(path(3)))).toBe(3);
  expect(total(bestMatching(path(1.5)))).toBe(2);
});

test.each([
  ["many ties", fc.integer({ min: 1, max: 3 })],
  ["fractions", fc.integer({ min: 2, max: 60 }).map((size) => 2 / size)],
])("it is a matching, and as heavy as any: %s", async (_, weight) => {
  const place = fc.nat(8);
  const graphs = fc.uniqueArray(fc.record({ row: place, column: place, weight }), {
    selector: ({ row, column }) => `${row} ${column}`,
    maxLength: 45,
    size: "max",
  });
  await fc.assert(
    fc.property(graphs, (edges) => {
      const chosen = bestMatching(edges);
      expect(new Set(chosen.map(({ row }) => row)).size).toBe(chosen.length);
      expect(new Set(chosen.map(({ column }) => column)).size).toBe(chosen.length);
      expect(total(chosen)).toBeCloseTo(exhaustive(edges, 9), 10);
    }),
    { numRuns: 400 },
  );
});
