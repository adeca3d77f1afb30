import { describe, expect, it } from "vitest";
import { codesOf, edgesOf, readOnly, readTexts } from "../../../test/support/read-texts.ts";

const mentions = [
  { id: "a", start: 5, end: 9 },
  { id: "b", start: 17, end: 21 },
];
const text = "Rain fell, so it rose.";
const read = (fields: object) =>
  readOnly({ "a.jsonl": JSON.stringify({ id: "d", text, mentions, ...fields }) });

describe("our JSON Lines", () => {
  const records = ['{"id":"1","text":"One."}', '{"id":"2","text":"Two."}'];
  const spellings = {
    LF: records.join("\n"),
    "CRLF and blank lines": `\r\n${records.join("\r\n\r\n")}\r\n`,
    CR: records.join("\r"),
    "a byte-order mark left by joining files": records.join("\n\uFEFF"),
    "an array": `[${records}]`,
    "an indented array": JSON.stringify(JSON.parse(`[${records}]`), null, 2),
    "numeric ids, other letter case and nulls":
      '{"ID":1,"Text":"One.","mentions":null}\n{"id":2,"TEXT":"Two."}',
  };
  it.each(Object.entries(spellings))("reads the same with %s", async (_, content) => {
    expect(await readTexts({ "a.json": content })).toEqual([
      { version: 1, id: "1", text: "One." },
      { version: 1, id: "2", text: "Two." },
    ]);
  });

  it("keeps a mention's own fields that have the names of its details", async () => {
    const own = { phrase: "VP", when: { day: 3 }, key: "K-7" };
    const ours = { phrase: { start: 0, end: 9 }, when: "2024", key: false };
    const mentions = [own, ours, { phrase: { start: 4, end: 99 }, when: null }].map((fields, id) => ({
      id,
      start: 3,
      end: 9,
      ...fields,
    }));
    const document = await readOnly({ "a.jsonl": JSON.stringify({ text: "It rained.", mentions }) });
    expect(document.mentions.map(({ id, kind, start, end, text, ...rest }) => rest)).toEqual([
      { meta_phrase: "VP", meta_when: { day: 3 }, meta_key: "K-7" },
      ours,
      { meta_phrase: { start: 4, end: 99 } },
    ]);
  });

  it("names a document with no id by its place, and keeps the user's fields", async () => {
    const document = await readOnly({ "in/a.jsonl": '\n{"text":"","site":7,"meta":{"by":"me"}}' });
    expect(document).toEqual({ version: 1, id: "a.jsonl:2", text: "", meta: { site: 7, by: "me" } });
  });

  it("fills in a mention's words and kind, and keeps its other fields", async () => {
    const document = await read({ mentions: [{ ...mentions[0], note: "x" }] });
    expect(document.mentions).toEqual([
      { id: "a", kind: "event", start: 5, end: 9, text: "fell", note: "x" },
    ]);
  });

  it("keeps a date as it was written", async () => {
    const dates = [];
    for (const date of ["5 March 2024", 20240305, ""]) dates.push((await read({ date })).date);
    expect(dates).toEqual(["5 March 2024", "20240305", undefined]);
  });

  it("skips and counts faulty records, but keeps relations that contradict each other", async () => {
    const relations = ["ab", "ab", "aa", "az", "ba"].map(([source, target]) => ({
      source,
      label: "CAUSE",
      target,
    }));
    const document = await read({
      mentions: [...mentions, mentions[0]],
      relations,
      clusters: [["a", "z"], ["a"]],
    });
    expect(edgesOf(document)).toEqual(["a CAUSE b", "b CAUSE a"]);
    expect(document.clusters).toEqual([["a"]]);
    expect(codesOf(document)).toEqual([
      "duplicate-mention",
      "duplicate-relation",
      "self-relation",
      "dangling-relation",
      "dangling-cluster-member",
      "repeated-cluster-member",
    ]);
  });

  it.each<[object, RegExp]>([
    [{ text: undefined }, /^a\.jsonl:1: there is no field "text".*`textColumn`/],
    [{ id: 1.5 }, /id: /],
    [{ version: 2 }, /upgrade erekit/],
    [{ mentions: [{ id: "a", start: 5, end: 99 }] }, /mention "a" runs from 5 to 99/],
    [{ text: "🌧 fell", mentions: [{ id: "a", start: 2, end: 6, text: "fell" }] }, /UTF-16 units/],
    [{ text: "a".repeat(2_000_001) }, /limit is 2,000,000 characters/],
    [{ mentions: new Array(50_001).fill(0) }, /limit is 50,000 mentions/],
  ])("refuses faulty document %#", async (fields, message) => {
    await expect(read(fields)).rejects.toThrow(message);
  });

  it("can go on after a bad line", async () => {
    const errors: string[] = [];
    const content = [records[0], '{"id":', "7", records[1]].join("\n");
    const documents = await readTexts(
      { "a.jsonl": content },
      { onUnreadable: ({ message }) => errors.push(message) },
    );
    expect(documents.map(({ id }) => id)).toEqual(["1", "2"]);
    expect(errors).toEqual([
      expect.stringMatching(/^a.jsonl:2: not valid JSON/),
      expect.stringMatching(/^a.jsonl:3: expected an object/),
    ]);
  });
});
