import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { type ReadOptions, readDocuments } from "erekit";
import { describe, expect, it } from "vitest";
import { parseLines, runEre, scratchFolder } from "./support/ere.ts";
import { makeEmail, makePdf, makeWord, makeWorkbook, paragraph } from "./support/make-files.ts";

const scratch = scratchFolder();

function file(name: string, content: string | Uint8Array): string {
  mkdirSync(dirname(scratch.path(name)), { recursive: true });
  writeFileSync(scratch.path(name), content);
  return scratch.path(name);
}

async function read(path: string, options: ReadOptions = {}) {
  const notes: string[] = [];
  const documents = await Array.fromAsync(
    readDocuments([path], {
      onUnreadable: ({ message }) => notes.push(message),
      onWarning: (message) => notes.push(message),
      ...options,
    }),
  );
  return { documents, notes };
}

const HTML = "<!DOCTYPE html><p>It failed.";
const PDF = makePdf([[[50, 50, "It failed."]]]);
const FILES = { html: HTML, docx: makeWord(paragraph("It failed.")), pdf: PDF, eml: makeEmail("It failed.") };

describe.each(Object.entries(FILES))("%s", (type, content) => {
  it.each([`a.${type.toUpperCase()}`, `a.${type}.gz`, "a"])("is read as %s", async (name) => {
    const path = file(`${type}/${name}`, name.endsWith(".gz") ? gzipSync(content) : content);
    expect(await read(path)).toEqual({
      documents: [{ version: 1, id: "a", text: "It failed.\n" }],
      notes: [],
    });
  });
});

it("reads a folder past a scan and our own page, and tells namesakes apart", async () => {
  const paths = [file("all/a.html", HTML), file("all/a.txt", "It ran.")];
  file("all/b.pdf", makePdf([[]]));
  file("all/c.eml", makeEmail("It failed.", { Date: "5 Mar 2024 23:30 +0100" }));
  file(
    "all/d.pdf",
    makePdf([
      [
        [50, 50, "It failed."],
        [50, 62, "It ran."],
      ],
      [],
    ]),
  );
  runEre([
    "report",
    file("graph.jsonl", '{"text": "It ran.", "mentions": []}'),
    "-o",
    scratch.path("all/page.html"),
  ]);
  expect(await read(scratch.path("all"))).toMatchObject({
    documents: [
      ...paths.map((id) => ({ id })),
      { id: "c", date: "2024-03-05T23:30:00+01:00" },
      { id: "d", problems: [{ code: "unread-part" }] },
    ],
    notes: [expect.stringMatching(/Not read: .*page.html/), expect.stringMatching(/b.pdf has no text layer/)],
  });
});

it("warns of a scan in a folder, where no record may be unreadable, and refuses it if it is named", async () => {
  const scan = file("strict/a.pdf", makePdf([[]]));
  file("strict/b.txt", "It ran.");
  expect(await read(scratch.path("strict"), { onUnreadable: undefined })).toMatchObject({
    documents: [{ id: "b" }],
    notes: [expect.stringMatching(/^Not read: .*a.pdf has no text layer/)],
  });
  await expect(read(scan, { onUnreadable: undefined })).rejects.toThrow(/no text layer/);
});

it("leaves a text as it is, if it quotes a mail or is named as text", async () => {
  const mail = FILES.eml.toString();
  expect((await read(file("quote.txt", mail))).documents[0].text).toBe(mail);
  expect((await read(file("raw.html", HTML), { from: "text" })).documents[0].text).toBe(HTML);
});

it("takes a PDF of more than one chunk on standard input", () => {
  const input = makePdf([[[50, 50, "It failed."]]], { catalog: " ".repeat(300_000) });
  expect(parseLines(runEre(["convert", "-", "--to", "jsonl"], { input }).stdout)).toMatchObject([
    { text: "It failed.\n" },
  ]);
});

describe("a workbook", () => {
  it("is read as a table is, with the sheet's own row numbers", async () => {
    const rows = [
      [],
      ["Incidents"],
      ["Reported", "Description", "At", "Cost"],
      [[45356, 14], 'It "failed",\nand leaked.', [0.347916666666, 20], 0.1 + 0.2],
      [],
      [[45356.5, 22], "It ran."],
      ["01/02/2024", "It shut."],
    ] as const;
    const options = { textColumn: "description", dateColumn: "reported", dateOrder: "day-first" } as const;
    expect(await read(file("log.xlsx", makeWorkbook({ Log: rows, Empty: [] })), options)).toMatchObject({
      documents: [
        {
          id: "log.xlsx:4",
          date: "2024-03-05",
          text: 'It "failed",\nand leaked.',
          meta: { At: "08:21", Cost: "0.3" },
        },
        { id: "log.xlsx:6", date: "2024-03-05T12:00" },
        { id: "log.xlsx:7", date: "2024-02-01" },
      ],
      notes: [expect.stringContaining("log.xlsx:3 is the header")],
    });
  });

  it("counts days from 1904 if it says so", async () => {
    const path = file(
      "mac.xlsx",
      makeWorkbook(
        {
          A: [
            ["text", "date"],
            ["It ran.", [43894, 14]],
          ],
        },
        { date1904: true },
      ),
    );
    expect((await read(path)).documents[0].date).toBe("2024-03-05");
  });

  it("gives every sheet that has the text column, and names the others", async () => {
    const path = file(
      "year.xlsx",
      makeWorkbook({ Totals: [["Count"], [2]], May: [["text"], ["a, b"]], June: [["Text"], ["c"]] }),
    );
    expect(await read(path)).toMatchObject({
      documents: [{ id: "year.xlsx[May]:2", text: "a, b" }, { id: "year.xlsx[June]:2" }],
      notes: [expect.stringContaining('year.xlsx[Totals] has no column "text"')],
    });
    expect((await read(path, { textColumn: "story" })).notes).toEqual([
      expect.stringMatching(/no column "story"/),
    ]);
  });
});
