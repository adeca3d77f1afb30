import { expect, test } from "vitest";
import { splitWords } from "./words.ts";

test.each([".", "-=", "! ", "😀\n"])("only the ends of a long run of %j are words", (mark) => {
  const text = `Rain ${mark.repeat(50_000)}? fell.`;
  const words = splitWords(text).map(({ start, end }) => text.slice(start, end));
  expect([words.length, words[0], ...words.slice(-3)]).toEqual([132, "Rain", "?", "fell", "."]);
});
