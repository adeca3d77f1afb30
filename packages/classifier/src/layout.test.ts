import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createLayouter } from "./layout.ts";

const tokenizer = { encode: (word: string) => [...word.trim()].map((letter) => letter.codePointAt(0)) };
const layOut = createLayouter({ tokenizer, frame: [-1, -2], window: 40 });

test("every word is read out once, at its first token, from a window that fits", async () => {
  const piece = fc.constantFrom(
    "a",
    "rain",
    "é\u0301",
    "🔥",
    " ",
    " ",
    "\r\n",
    ".",
    "\u200b",
    "x".repeat(90),
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 200, size: "max" }), (pieces) => {
      const { text, words, windows } = layOut(pieces.join(""));
      const readOut = windows.flatMap(({ ids, wordTokens }) => wordTokens.map((at) => ids[at]));
      expect(readOut).toEqual(words.map(({ start }) => text.codePointAt(start)));
      expect(words.map(({ start, end }) => text.slice(start, end)).join("")).toBe(
        text.replace(/[\s\u200b]/g, ""),
      );
      for (const { ids } of windows) expect([ids[0], ids.at(-1), ids.length <= 40]).toEqual([-1, -2, true]);
    }),
  );
});

test.each([
  ["Dr. Lee left on Jan. 5. She said “Stop.” Nobody did.", ["Dr", "She", "Nobody"]],
  ["The pump failed at\r\nNoon, e.g. at 12.5 bar. 3 men ran!", ["The", "3"]],
  ["Log\n14:05 alarm\n- valve shut\n\nall clear", ["Log", "14", "-", "all"]],
])("finds the sentences of %j", (text, openings) => {
  const { words, sentences } = layOut(text);
  expect(sentences.map((first) => text.slice(words[first].start, words[first].end))).toEqual(openings);
});
