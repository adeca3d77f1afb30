import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom, partition, sample, shuffle } from "./index.ts";

const upTo = (count: number) => [...Array(count).keys()];

test("parts are balanced, ordered, within the size, and hold every item once", async () => {
  await fc.assert(
    fc.property(
      fc.nat(100),
      fc.integer({ min: 1, max: 40 }),
      fc.nat(),
      fc.boolean(),
      (count, maxSize, seed, contiguous) => {
        const parts = partition(upTo(count), { maxSize, seed, contiguous });
        const sizes = parts.map((part) => part.length);
        expect(parts).toHaveLength(Math.max(1, Math.ceil(count / maxSize)));
        expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
        expect(parts.flat().sort((a, b) => a - b)).toEqual(upTo(count));
        for (const part of parts) {
          expect(part).toEqual(part.toSorted((a, b) => a - b));
          const gaps = part.filter((item, at) => at > 0 && item !== part[at - 1] + 1);
          if (contiguous) expect(gaps.length).toBeLessThanOrEqual(1);
        }
      },
    ),
  );
});

test("the seed alone decides", () => {
  const split = (seed: string) => partition(upTo(60), { parts: 3, seed });
  expect(split("a")).toEqual(split("a"));
  expect(split("a")).not.toEqual(split("b"));
  expect(createRandom("1")()).not.toBe(createRandom("11")());
  expect(shuffle(upTo(20), [1, "x"])).not.toEqual(shuffle(upTo(20), [1, "y"]));
});

test("a size that is no whole number above 0 is refused", () => {
  expect(() => partition([1], { maxSize: 0, seed: 0 })).toThrow(
    "maxSize must be a whole number above 0, not 0",
  );
  expect(() => sample([1], { size: Number.NaN, seed: 0 })).toThrow("size must be 0 or more");
});

test("samples are uniform, and fractional sizes add up", () => {
  const drawn = upTo(4000).flatMap((seed) => sample(upTo(4), { size: 1.5, seed }));
  for (const item of upTo(4))
    expect(drawn.filter((one) => one === item).length / 4000).toBeCloseTo(1.5 / 4, 1);
  expect(sample([1, 2], { size: 5, seed: 0 })).toEqual([1, 2]);
});
