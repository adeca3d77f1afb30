import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createTokenCounter } from "./count-tokens.ts";

test("a text's count does not depend on the texts before it, however much they share", async () => {
  const [first, later] = [(word) => word.length + 7, (word) => word.length ** 2];
  const stretch = fc.string({
    unit: fc.constantFrom("a", "b", " ", "é", "\n"),
    minLength: 200,
    maxLength: 400,
  });
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(1500), stretch), { minLength: 8 }), (edits) => {
      const count = createTokenCounter(first, later);
      let text = "";
      for (const [kept, added] of edits) {
        text = text.slice(0, kept) + added;
        const [opening, ...rest] = text.split(/(?<=[ab])(?= )/);
        expect(count(text)).toBe(rest.reduce((sum, word) => sum + later(word), first(opening)));
      }
    }),
    { numRuns: 40 },
  );
});
