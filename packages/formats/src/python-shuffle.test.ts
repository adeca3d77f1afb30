import { expect, it } from "vitest";
import { pythonShuffle } from "./python-shuffle.ts";

it("gives the orders that CPython gives", () => {
  expect(pythonShuffle(10, 42)).toEqual([7, 3, 2, 8, 5, 6, 9, 4, 0, 1]);
  // The size of MAVEN-ERE's training file, which takes the generator through several of its states.
  const order = pythonShuffle(2913, 42);
  expect([...order.slice(0, 5), ...order.slice(-5)]).toEqual([
    1122, 400, 917, 1834, 2848, 1003, 1126, 102, 456, 2619,
  ]);
});
