import { expect, test } from "vitest";
import { candidatePairs, FEATURE_COUNT, pairFeatures } from "./candidates.ts";

const placed = (count: number) =>
  Array.from({ length: count }, (_, at) => ({
    mention: { id: `m${at}`, kind: "event" as const, start: at, end: at + 1, text: "x" },
    word: 9 * at,
    sentence: at >> 1,
    stem: at === 100 || at === 900 ? "leak" : `w${at}`,
  }));

test("a short document has every pair", () => {
  expect([...candidatePairs(placed(50))]).toHaveLength((50 * 49) / 2);
});

test("a long one has a bounded number for each mention, and still reaches far", () => {
  const mentions = placed(1000);
  const pairs = [...candidatePairs(mentions)];
  expect(new Set(pairs.map(String)).size).toBe(pairs.length);
  expect(pairs.length).toBeLessThan(54 * 1000);
  expect(pairs.map(String)).toEqual(expect.arrayContaining(["0,999", "100,900"]));
  expect(pairFeatures(mentions, 0, 999).every((row) => row >= 0 && row < FEATURE_COUNT)).toBe(true);
});
