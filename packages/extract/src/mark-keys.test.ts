import { expect, test } from "vitest";
import { markKeys } from "./mark-keys.ts";

function keys(saliences: number[], clusters: string[][] = []) {
  const mentions = saliences.map((_, at) => ({
    id: `${at}`,
    kind: "event",
    start: at,
    end: at + 1,
    text: "x",
  }));
  const details = saliences.map((salience, at) => ({ mention: `${at}`, salience }));
  return markKeys(mentions, clusters, details).flatMap(({ id, key }) => (key ? Number(id) : []));
}

test("the three most salient events are key, and any others that are likely to be", () => {
  expect(keys([0.1, 0.3, 0.2, 0.05, 0.25])).toEqual([1, 2, 4]);
  expect(keys([0.9, 0.8, 0.1, 0.7, 0.6])).toEqual([0, 1, 3, 4]);
});

test("an event is key at one mention only", () => {
  expect(keys([0.8, 0.9, 0.7, 0.6], [["0", "1"]])).toEqual([1, 2, 3]);
});

test("a long document still has few", () => {
  expect(keys(Array(400).fill(0.9))).toHaveLength(20);
});

test("of two events that one phrase names, only the more salient is key", () => {
  const phrase = { start: 0, end: 9 };
  const mentions = [0, 5].map((start) => ({
    id: `${start}`,
    kind: "event",
    start,
    end: start + 4,
    text: "word",
    phrase,
  }));
  const details = [
    { mention: "0", salience: 0.8 },
    { mention: "5", salience: 0.9 },
  ];
  expect(markKeys(mentions, [], details).map(({ key }) => key)).toEqual([undefined, true]);
});
