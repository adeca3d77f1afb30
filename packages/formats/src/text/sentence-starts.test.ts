import { expect, it } from "vitest";
import { sentenceStarts } from "./sentence-starts.ts";

it("goes on over a wrapped line, and across its own windows", () => {
  const sentence = "The river\r\nrose. ";
  const expected = Array.from({ length: 1000 }, (_, index) => index * sentence.length);
  expect(sentenceStarts(sentence.repeat(1000))).toEqual(expected);
});

it("ends a sentence at a blank line", () => {
  expect(sentenceStarts("Flood\n\nIt rose.")).toContain(7);
});
