import * as fc from "fast-check";
import { expect, test } from "vitest";
import { chainOf, marked, storm } from "../../../test/support/documents.ts";
import { windows } from "./windows.ts";

test("a document that fits is one passage, with no trace of its labels", () => {
  expect([...windows(storm, () => true)]).toEqual([
    { id: "storm", offset: 0, text: storm.text, mentions: storm.mentions },
  ]);
});

test("windows fit, keep exact offsets, and put every mention beside its neighbour", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 2, max: 400 }), fc.integer({ min: 120, max: 6000 }), (count, limit) => {
      const document = chainOf(count);
      const passages = [...windows(document, ({ text }) => text.length <= limit)];
      const together = new Set<string>();
      for (const { text, offset, mentions } of passages) {
        expect(text.length).toBeLessThanOrEqual(limit);
        expect(document.text.startsWith(text, offset)).toBe(true);
        expect(mentions.map(({ start, end }) => text.slice(start, end))).toEqual(
          mentions.map(({ id }) => id),
        );
        for (const { id } of mentions.slice(1)) together.add(id);
      }
      expect(together.size).toBe(count - 1);
      expect(new Set(passages.map(({ id }) => id)).size).toBe(passages.length);
    }),
    { numRuns: 40 },
  );
});

test("a mention that no window can hold is refused by place", () => {
  const document = marked("d", `Short. [${"long ".repeat(40)}] end.`);
  expect(() => [...windows(document, ({ text }) => text.length <= 50)]).toThrow(
    /too small .* at character 7/,
  );
});
