import { expect, test } from "vitest";
import { krippendorffAlpha } from "./krippendorff-alpha.ts";
import { summarizeRatings } from "./summarize-ratings.ts";

// Krippendorff (2011), "Computing Krippendorff's Alpha-Reliability": four observers, twelve units, and gaps.
const OBSERVERS = ["123321412...", "1233224125.3", ".3332342251.", "12332441251."];
const UNITS = Array.from({ length: 12 }, (_, unit) =>
  OBSERVERS.map((row) => Number(row[unit])).filter(Boolean),
);

test.each([
  ["nominal", 0.743],
  ["ordinal", 0.815],
  ["interval", 0.849],
] as const)("%s alpha is the published %f", (level, alpha) => {
  expect(krippendorffAlpha(UNITS, level)).toBeCloseTo(alpha, 3);
});

test("alpha has no value without two ratings of an item, or without two values", () => {
  expect(krippendorffAlpha([[1], [5]], "ordinal")).toBeNull();
  expect(
    krippendorffAlpha(
      [
        [4, 4],
        [4, 4],
      ],
      "ordinal",
    ),
  ).toBeNull();
});

test("each item counts once, and a single item has no interval", () => {
  const { systems, agreement } = summarizeRatings([
    { system: "a", ratings: [5, 5, 5] },
    { system: "a", ratings: [1] },
    { system: "a", ratings: [] },
    { system: "b", ratings: [4] },
  ]);
  expect(systems).toEqual([
    { system: "a", items: 2, mean: 3, interval: [1, 5] },
    { system: "b", items: 1, mean: 4, interval: null, difference: { mean: 1, interval: null } },
  ]);
  expect(agreement.items).toBe(1);
});

test("intervals are near the normal ones on a large sample", () => {
  const items = (system: string) =>
    Array.from({ length: 200 }, (_, at) => ({ system, ratings: [1 + (at % 5)] }));
  const [, { interval, difference }] = summarizeRatings([...items("a"), ...items("b")]).systems;
  // The variance of 1 to 5 is 2, so the standard error is 0.1.
  expect(interval[1]).toBeCloseTo(3 + 0.196, 1.5);
  expect(difference.interval[0]).toBeCloseTo(-0.196 * Math.SQRT2, 1.5);
});
