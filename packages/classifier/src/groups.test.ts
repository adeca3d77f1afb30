import { expect, test } from "vitest";
import { FEATURE_COUNT, pairFeatures } from "./features.ts";
import { answersFor, groupMentions, lonePairs } from "./groups.ts";

const placed = (count: number) =>
  Array.from({ length: count }, (_, at) => {
    const stem = at === 100 || at === 900 ? "leak" : `w${at}`;
    const mention = { id: `m${at}`, kind: at === 700 ? "time" : "event", start: at, end: at + 1, text: stem };
    return {
      mention,
      word: 9 * at,
      sentence: at >> 1,
      block: at >> 4,
      window: at >> 5,
      times: Number(at >= 700),
      stem,
      lowerCase: stem,
    };
  });
const answered = (groups) =>
  [...groups].flatMap((group) => group.pairs.filter((pair) => answersFor(group, ...pair)).map(String));

test.each([groupMentions, lonePairs])("%o gives a short document every pair", (group) => {
  expect(answered(group(placed(50)))).toHaveLength((50 * 49) / 2);
});

test.each([groupMentions, lonePairs])(
  "%o gives a long one a bounded number for each mention, and still reaches far",
  (group) => {
    const mentions = placed(1000);
    const pairs = answered(group(mentions));
    expect(new Set(pairs).size).toBe(pairs.length);
    expect(pairs.length).toBeLessThan(60 * 1000);
    expect(pairs).toEqual(expect.arrayContaining(["0,999", "100,900", "500,524"]));
    expect(pairFeatures(mentions, [[0, 999]]).every((row) => row >= 0 && row < FEATURE_COUNT)).toBe(true);
  },
);

test("a group has every pair of its members, in the network's order, and the latest time before it", () => {
  const { members, pairs } = [...groupMentions(placed(1000))].at(-1);
  expect(members).toEqual(members.toSorted((a, b) => a - b));
  expect(members).toContain(700);
  expect(pairs).toHaveLength((members.length * (members.length + 1)) / 2);
  expect(pairs.slice(0, 4).map(String)).toEqual(["0,0", "0,1", "1,1", "0,2"]);
});
