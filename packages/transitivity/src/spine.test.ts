import { expect, it } from "vitest";
import { findSpine, runsBackwards } from "./spine.ts";

const arc = (tail: number, head: number, strict = true) => ({ tail, head, strict });

it("knows the order of points beside the longest path, and only where a strict arc lies between them", () => {
  // The path is 0 < 1 <= 2 < 3 < 4. Point 5 leads to 2, point 6 follows 2 and equals 7, and point 8 follows 3.
  const path = [arc(0, 1), arc(1, 2, false), arc(2, 3), arc(3, 4)];
  const beside = [arc(5, 2, false), arc(2, 6, false), arc(6, 7, false), arc(7, 6, false), arc(3, 8)];
  const spine = findSpine(9, [...path, ...beside]);
  const asked = [arc(8, 5), arc(7, 0), arc(5, 8), arc(7, 5, false), arc(2, 1, false), arc(8, 6)];
  expect(asked.map((one) => runsBackwards(spine, one))).toEqual([true, true, false, false, false, false]);
});
