import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readLeniently } from "../../../../test/support/read-texts.ts";

describe("JSON records", () => {
  it("come back exactly in any layout, whatever the chunks", async () => {
    const texts = fc.array(fc.string({ unit: fc.constantFrom(...'a\\"{}[],\n🌧') }), { minLength: 1 });
    await fc.assert(
      fc.asyncProperty(texts, fc.integer({ min: 1, max: 9 }), async (all, size) => {
        const records = all.map((text) => ({ text, tags: [{ text }] }));
        const indented = records.map((record) => JSON.stringify(record, null, 1));
        const lines = records.map((record) => JSON.stringify(record));
        for (const content of [`[${lines}]`, `[\n${indented},\n]`, indented.join("\n"), lines.join("\r\n")]) {
          const { documents, errors } = await readLeniently("a.json", content, {}, size);
          expect([documents.map(({ text, meta }) => ({ text, ...meta })), errors]).toEqual([records, []]);
        }
      }),
    );
  });

  it("in an array fail one at a time, and a cut is named", async () => {
    const content = '[{"text":"a"}, {text:1}, 7, {"text":"b\n}, {"text":"c"}, {"text":"d';
    const { documents, errors } = await readLeniently("a.json", content);
    expect(documents.map(({ id }) => id)).toEqual(["a.json:1", "a.json:5"]);
    expect(errors.map((message) => /record (\d)/.exec(message)?.[1])).toEqual(["2", "3", "4", "6"]);
    expect(errors.at(-1)).toMatch(/cut short/);
  });

  it.each(["{long}\n{next}", "[{long},{next}]"])(
    "go on after a text far past the limit in %s",
    async (layout) => {
      const content = layout
        .replace("next", '"text":"b"')
        .replace("long", `"text":"${"a".repeat(17_000_000)}"`);
      const { documents, errors } = await readLeniently("a.json", content);
      expect(documents.map(({ id }) => id)).toEqual(["a.json:2"]);
      expect(errors).toEqual([expect.stringMatching(/too many characters/)]);
    },
  );

  it("keep long numbers whole, and take Python's NaN for absent", async () => {
    const content = '{"id":12345678901234567891,"text":"x: NaN, 12345678901234567891,","date":NaN}';
    expect((await readLeniently("a.jsonl", content)).documents).toEqual([
      { version: 1, id: "12345678901234567891", text: "x: NaN, 12345678901234567891," },
    ]);
  });

  it("may keep their parts in other fields", async () => {
    const content = '{"Key":7,"id":"row","text":"other","fields":{"body":"It fell."},"at":"01/02/2024"}';
    const options = {
      textColumn: "fields.body",
      idColumn: "key",
      dateColumn: "at",
      dateOrder: "month-first",
    } as const;
    expect((await readLeniently("a.jsonl", content, options)).documents).toEqual([
      {
        version: 1,
        id: "7",
        text: "It fell.",
        date: "2024-01-02",
        meta: { id: "row", text: "other", fields: { body: "It fell." } },
      },
    ]);
    const { warnings } = await readLeniently("a.jsonl", content, { dateColumn: "when" });
    expect(warnings).toEqual([expect.stringMatching(/no field "when".*`dateColumn`/)]);
  });
});
