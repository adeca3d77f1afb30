import { LIMITS } from "@erekit/ere-types";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readLeniently, readOnly, readTexts } from "../../../../test/support/read-texts.ts";

const EXPECTED = [
  { version: 1, id: "1", text: "It rained, hard.", date: "2024-03-25", meta: { site: "A" } },
  { version: 1, id: "2", text: 'She said "go".', meta: { site: "B" } },
];
const ROWS = ["id,text,date,site", '1,"It rained, hard.",2024-03-25,A', '2,"She said ""go"".",,B'];
const CLEAN = ROWS.join("\n");
const separated = (mark: string) => CLEAN.replace(/,(?! hard)/g, mark);

describe("a table", () => {
  it.each(
    Object.entries({
      "nothing odd": CLEAN,
      semicolons: separated(";"),
      tabs: separated("\t"),
      bars: separated("|"),
      "a space after each comma": separated(", "),
      "a sep= line": `sep=~\r\n${separated("~")}`,
      "mixed line ends": `${ROWS[0]}\r\n${ROWS[1]}\r${ROWS[2]}\n`,
      "empty rows": `\n${ROWS.join("\n,,,\n \n")}\n,,,\n`,
      "title rows": `"Incidents, March",,,\nFormat,Text\n\n${CLEAN}`,
      "another case and spaces in the header": CLEAN.replace("id,text,date", " ID ,Text ,DATE"),
      "a separator after each row": ROWS.map((row) => `${row},`).join("\n"),
      "a header left by joining files": [ROWS[0], ROWS[1], `\uFEFF${ROWS[0]}`, ROWS[2]].join("\n"),
      "tabs and no quoting": separated("\t")
        .replace(/"(It.*\.)"/, "$1")
        .replace(/"She.*"/, 'She said "go".'),
    }),
  )("reads the same with %s", async (_, content) => {
    expect(await readTexts({ "a.csv": content })).toEqual(EXPECTED);
    expect(await readTexts({ stdin: content })).toEqual(EXPECTED);
  });

  it("gives back any cell exactly, whatever the chunks", async () => {
    const cell = fc.string({ unit: fc.constantFrom(...'a ,;"\r\n🌧é') });
    const quote = (text: string) => `"${text.replaceAll('"', '""')}"`;
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(cell, cell)), fc.integer({ min: 1, max: 9 }), async (rows, size) => {
        const lines = rows.map(([text, note], id) => `${id},${quote(text)},${quote(note)}\r\n`);
        const { documents, errors } = await readLeniently(
          "a.csv",
          `id,text,note\r\n${lines.join("")}`,
          {},
          size,
        );
        expect([documents.map(({ text, meta }) => [text, meta?.note]), errors]).toEqual([rows, []]);
      }),
    );
  });

  it("takes named columns, and keeps the rest under names of their own", async () => {
    const content = ',Ref,"What\nhappened",text,note,note,When\n0,007,It fell.,x,a,b,1/2/24 9:30';
    const options = { textColumn: "what happened", idColumn: "ref", dateColumn: "When" };
    expect(await readOnly({ "a.csv": content }, { ...options, dateOrder: "day-first" })).toEqual({
      version: 1,
      id: "007",
      text: "It fell.",
      date: "2024-02-01 9:30",
      meta: { "column 1": "0", text: "x", note: "a", "note (2)": "b" },
    });
    expect((await readOnly({ "a.csv": content }, options)).date).toBe("1/2/24 9:30");
  });

  it("of one column keeps its commas, and names rows by their lines", async () => {
    const documents = await readTexts({ "a.csv.gz": 'text\nRain, then snow.\n"A\nB"\nC' });
    expect(documents.map(({ id, text }) => [id, text])).toEqual([
      ["a.csv:2", "Rain, then snow."],
      ["a.csv:3", "A\nB"],
      ["a.csv:5", "C"],
    ]);
  });

  it("with tabs may have quotes that are only quotes", async () => {
    const texts = ['"Stop," he said.', '"Never closed', 'A pipe of 5"'];
    const content = `id\ttext\n${texts.map((text, id) => `${id}\t${text}`).join("\n")}`;
    expect((await readTexts({ "a.tsv": content })).map(({ text }) => text)).toEqual(texts);
  });

  it("loses only its bad rows, and names each in order", async () => {
    const rows = [
      '1,"Never closed,A',
      "2,Fine,B",
      '3,"Fine",C',
      "4,Rain, snow,D",
      "5",
      "6,Short",
      "7,,E",
      '8,"Cut',
    ];
    const { documents, errors } = await readLeniently("a.csv", ["id,text,site", ...rows].join("\n"));
    expect(documents.map(({ id, problems }) => [id, problems?.[0]?.code])).toEqual([
      ["2", undefined],
      ["3", undefined],
      ["6", "short-row"],
      ["7", "empty-text"],
    ]);
    expect(errors).toEqual([
      expect.stringMatching(/^a.csv:2: a quote/),
      expect.stringMatching(/^a.csv:5: the row has 4 cells.*double quotes/),
      expect.stringMatching(/^a.csv:6: .*no text/),
      expect.stringMatching(/^a.csv:9: a quote/),
    ]);
  });

  it.each([
    ["just", "a".repeat(LIMITS.characters + 1)],
    ["far", "a".repeat(17_000_000)],
    ["far, in many lines,", `"${`${"a,".repeat(500)}\n`.repeat(17_000)}"`],
  ])("goes on after a text that is %s past the limit", async (_, cell) => {
    const { documents, errors } = await readLeniently("a.csv", `id,text\n1,${cell}\n2,Fine`);
    expect(documents.map(({ id }) => id)).toEqual(["2"]);
    expect(errors).toEqual([expect.stringMatching(/^a.csv:2: .*limit is 2,000,000 characters/)]);
  });

  it.each<[string, string, object, RegExp]>([
    ["a.csv", "ref;body\n1;It fell.", {}, /no column "text".*"ref", "body".*`textColumn`/],
    ["stdin", "ref,body\n1,It fell.\n2,It rose.\n", {}, /no column "text".*`textColumn`/],
    ["a.csv", "ref,channel,body\n1,Text,It fell.\n2,Phone,It rose.", {}, /no column "text".*"body"/],
    ["a.csv", "Report\nRain, snow\nHail, fog", {}, /There is: "Report"/],
    ["a.csv", "text,text\na,b", {}, /more than one column "text".*"text \(2\)"/],
    ["a.csv", CLEAN, { idColumn: "ref" }, /no column "ref".*`idColumn`/],
    ["stdin", "It fell.", { textColumn: "body" }, /no column "body"/],
  ])("in doubt is refused: %s %j", async (path, content, options, message) => {
    await expect(readTexts({ [path]: content }, options)).rejects.toThrow(message);
  });

  it.each(["Call, text, or write.\nWe reply, often, at once.", "Rain fell, wind blew\nIt rose, we slept\n"])(
    "is not seen in the prose %j",
    async (text) => expect((await readOnly({ stdin: text })).text).toBe(text),
  );

  it.each([
    "Text\tThe pump failed.\nSite\tLeeds",
    "Time,Event\n09:14,Pump failed",
    "It fell.\n\n| id | text |\n| 1 | a |",
  ])("is not seen in the report %j", async (text) =>
    expect((await readOnly({ "a.txt": text })).text).toBe(text),
  );

  it("from a data frame is seen on standard input", async () => {
    expect(await readOnly({ stdin: "\ttext\n0\tIt fell.\n" })).toMatchObject({ text: "It fell." });
  });

  it("says which rows it took for a title", async () => {
    const { warnings } = await readLeniently("a.csv", `Incidents\n\n${CLEAN}`);
    expect(warnings).toEqual([expect.stringMatching(/^a.csv:3 is the header.*1, from "Incidents"/)]);
  });
});
