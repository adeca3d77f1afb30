import { LIMITS } from "@erekit/ere-types";
import { describe, expect, it } from "vitest";
import { readOnly, readTexts } from "../../../test/support/read-texts.ts";

describe("plain text", () => {
  it.each(["notes/day 1.txt", "day 1.MD", "day 1.text", "day 1.log", "day 1"])(
    "reads %s exactly, with no mentions",
    async (path) => {
      const text = "\r\n  It rained 🌧.\r\n\r\n";
      expect(await readOnly({ [path]: text })).toEqual({ version: 1, id: "day 1", text });
    },
  );

  it.each([
    "It rained.",
    "[09:14] It rained.",
    "{Draft} It rained.",
    "[ ] Check why it rained.",
    '["Rain", the report says] It fell.',
    '"Run," she said: "now".',
    "3 < 4, so it rained.",
    "<b>Rain</b> fell.",
    'It said:\n{"code": 500}',
  ])("takes %j on standard input", async (text) =>
    expect(await readOnly({ stdin: text })).toEqual({ version: 1, id: "stdin", text }),
  );

  it("takes Markdown that opens with HTML", async () => {
    expect((await readOnly({ "a.md": "<h1>Rain</h1>\nIt fell." })).id).toBe("a");
  });

  it("names files by their paths where their names collide", async () => {
    const documents = await readTexts({ "a/log.txt": "One.", "b/log.txt": "Two.", "b/other.txt": "Three." });
    expect(documents.map(({ id }) => id)).toEqual(["a/log.txt", "b/log.txt", "other"]);
  });

  const broken = [
    "{id: 1, text: 'It rained.'}",
    '{"id":"1","text":"It rai',
    'ned."}\n{"id":"2","text":"It snowed."}',
    '"id":"1","text":"It rained."}',
    '["It rained.", "It snowed."',
    '<?xml version="1.0"?>\n<Docum',
    'It <EVENT eid="e1">rained</EVENT>.</TEXT>',
  ];
  it.each(broken)("does not take %j for text", async (content) => {
    await expect(readTexts({ stdin: content })).rejects.toThrow(/stdin/);
    await expect(readTexts({ "a.txt": content })).rejects.toThrow(/a\.txt/);
  });

  it.each(["```json", "// Exported on Monday"])("does not take a JSON file under %j for text", (line) =>
    expect(readTexts({ "a.json": `${line}\n{\n "text": "It rained."\n}` })).rejects.toThrow(
      /no known format/,
    ),
  );

  it("passes over a corpus's own notes and bare texts, and says so", async () => {
    const warnings: string[] = [];
    const files = {
      "c/README.txt": "About the corpus.",
      "c/LICENSE.md": "Terms.",
      "c/a.txt": "It rained.",
      "c/a.tml": "<TimeML><TEXT>It rained.</TEXT></TimeML>",
    };
    const documents = await readTexts(files, { onWarning: (message) => warnings.push(message) });
    expect(documents.map(({ scheme }) => scheme)).toEqual(["timeml"]);
    expect(warnings.join()).toMatch(/README\.txt/);
  });

  it("refuses a text over the limit, and names it", async () => {
    await expect(readTexts({ "a.txt": "a".repeat(LIMITS.characters + 1) })).rejects.toThrow(
      /a\.txt.*limit is 2,000,000/,
    );
  });
});
