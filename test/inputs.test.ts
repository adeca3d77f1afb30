import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { type ReadOptions, readDocuments } from "erekit";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { parseLines, runEre, scratchFolder } from "./support/ere.ts";
import { collect } from "./support/read-texts.ts";

const scratch = scratchFolder();

function file(name: string, content: string | Uint8Array): string {
  mkdirSync(dirname(scratch.path(name)), { recursive: true });
  writeFileSync(scratch.path(name), content);
  return scratch.path(name);
}

async function read(path: string, options: ReadOptions = {}) {
  const [errors, warnings]: [string[], string[]] = [[], []];
  const documents = await collect(
    readDocuments([path], {
      onUnreadable: ({ message }) => errors.push(message),
      onWarning: (message) => warnings.push(message),
      ...options,
    }),
  );
  return { texts: documents.map(({ text }) => text), errors, warnings };
}

const TEXT = "Then the café’s pump failed – €5.";
const windows1252 = (text: string) =>
  Buffer.from(text.replaceAll("’", "\x92").replaceAll("–", "\x96").replaceAll("€", "\x80"), "latin1");
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le");
const ENCODINGS = {
  "UTF-8": (text: string) => Buffer.from(text),
  "UTF-8 with a mark": (text: string) => Buffer.from(`\uFEFF${text}`),
  "UTF-16LE": utf16,
  "UTF-16BE": (text: string) => utf16(text).swap16(),
};
const FILES = {
  "a.txt": TEXT,
  "a.md": TEXT,
  "a.csv": `id,text\r\n1,${TEXT}\r\n`,
  "a.tsv": `id\ttext\n1\t${TEXT}`,
  "sheet.txt": `id\ttext\r\n1\t${TEXT}\r\n`,
  "a.json": JSON.stringify([{ text: TEXT }], null, 2),
  "a.jsonl": JSON.stringify({ text: TEXT }),
};
const ASCII_ROWS = "Then the pump failed.\n".repeat(10_000);

describe("encodings", () => {
  it.each(Object.entries(ENCODINGS))("every format reads the same in %s, and in gzip", async (_, encode) => {
    for (const [name, content] of Object.entries(FILES)) {
      expect((await read(file(name, encode(content)))).texts).toEqual([TEXT]);
      expect((await read(file(`${name}.gz`, gzipSync(encode(content))))).texts).toEqual([TEXT]);
    }
  });

  it.each(Object.entries(ENCODINGS))("%s is found when its first accent comes late", async (_, encode) => {
    const { texts, errors } = await read(file("late.csv", encode(`text\n${ASCII_ROWS}Café’s.`)));
    expect([texts.length, texts.at(-1), errors]).toEqual([10_001, "Café’s.", []]);
  });

  it("keep characters that cross chunks, a real U+FFFD, and a zero byte", async () => {
    const text = `Then the \uFFFD\0${"é🌧💿\u{1F4FF}".repeat(30_000)}`;
    for (const encode of [ENCODINGS["UTF-8"], utf16])
      expect((await read(file("wide.txt", encode(text)))).texts).toEqual([text]);
  });

  it("lose only the record that is damaged", async () => {
    const sound = Buffer.from(`text\n${TEXT}\n${ASCII_ROWS}`);
    const { texts, errors } = await read(
      file("damaged.csv", Buffer.concat([sound, windows1252(`${TEXT}\n`), Buffer.from(TEXT)])),
    );
    expect([texts[0], texts.at(-1), errors]).toEqual([
      TEXT,
      TEXT,
      [expect.stringMatching(/csv:10003: .*"Then the caf"/)],
    ]);
  });

  it("garble no row for a stray byte near the start", async () => {
    const rows = [Buffer.from(`text\n${TEXT}\n`), windows1252("Zoë left.\n"), Buffer.from(TEXT)];
    const { texts, errors } = await read(file("stray.csv", Buffer.concat(rows)));
    expect([texts, errors]).toEqual([[TEXT, TEXT], [expect.stringMatching(/csv:3: .*"Zo" spell no/)]]);
  });

  it.each([
    ["windows-1252", windows1252(TEXT)],
    ["utf-16le", Buffer.from(TEXT, "utf16le")],
  ])("are never guessed, but asked for: %s", async (encoding, bytes) => {
    const path = file("unmarked.txt", bytes);
    await expect(read(path, { onUnreadable: undefined })).rejects.toThrow(`encoding: ${encoding}`);
    expect((await read(path, { encoding })).texts).toEqual([TEXT]);
  });

  it("follow a byte-order mark, whatever was named for the other files", async () => {
    for (const bytes of [utf16(TEXT), Buffer.from(`\uFEFF${TEXT}`)])
      expect((await read(file("marked.txt", bytes), { encoding: "windows-1252" })).texts).toEqual([TEXT]);
  });
});

describe("a folder", () => {
  it("gives every text, whatever its name", async () => {
    const names = ["README.md", "alarm.log", "licence-lapse.txt", "notes", "readme_first.txt", "shift.xml"];
    for (const name of names) file(`texts/${name}`, name);
    expect(await read(scratch.path("texts"))).toEqual({ texts: names, errors: [], warnings: [] });
  });

  it("names all that it leaves out, each with its reason", async () => {
    const pictures = ["1.png", "2.png", "3.png", "4.png", "5.png"];
    for (const name of pictures) file(`mixed/${name}`, new Uint8Array(64));
    for (const name of [".draft.txt", "README.md", "run.py", "a.txt"]) file(`mixed/${name}`, "It rained.");
    file("mixed/a.tml", "<TimeML>It snowed.</TimeML>");
    file("mixed/none.csv", "");
    symlinkSync(scratch.path("mixed"), scratch.path("mixed/loop"), "junction");

    const { texts, warnings } = await read(scratch.path("mixed"));
    expect(texts).toEqual(["It snowed."]);
    expect(warnings).toEqual(
      [
        /1.png is not text.*2.png, .*3.png, .*4.png, .*5.png/,
        /README.md is a note on the folder's data/,
        /a.txt is the bare text/,
        /none.csv is empty/,
        /run.py is named as a program/,
        /\.draft.txt is hidden/,
        /loop is a link to a folder/,
      ].map((reason) => expect.stringMatching(reason)),
    );
    for (const name of [".draft.txt", "README.md", "run.py", "a.txt"])
      expect((await read(scratch.path("mixed", name))).texts).toEqual(["It rained."]);
  });
});

describe("a small packed file that swells", () => {
  it.each([
    ["a.tml.gz", "<TimeML>", "<a/>"],
    ["a.txt.gz", "", "\n"],
    ["a.jsonl.gz", '{"text":"One."}', "\n"],
    ["a.json.gz", '[{"text":"One."}', " "],
    ["a.csv.gz", "id,text\n", "\n"],
  ])("is refused: %s", async (name, start, filler) => {
    const path = file(name, gzipSync(start + filler.repeat(8_000_000)));
    await expect(read(path, { onUnreadable: undefined })).rejects.toThrow(/more than 100 times its size/);
  });

  it("within the limit is read, with its lines counted and its cells whole", async () => {
    const gap = "\r\n".repeat(400_000);
    const { texts, errors } = await read(file("gaps.csv.gz", gzipSync(`id,text${gap}1,"a${gap}b"\n2,c,d`)));
    expect([texts[0] === `a${gap}b`, errors]).toEqual([true, [expect.stringContaining("gz:800002:")]]);
  });

  it("is refused if it is packed twice", async () => {
    await expect(read(file("twice.gz", gzipSync(gzipSync(TEXT))))).rejects.toThrow(/packed twice/);
  });
});

const PDF = "%PDF-1.4\n1 0 obj\n<< >>\nendobj\n";
const office = (type: string) =>
  zipSync({
    "[Content_Types].xml": strToU8(
      `<Types><Override ContentType="application/vnd.openxmlformats-officedocument.${type}.main+xml"/></Types>`,
    ),
  });

describe("files that are not text", () => {
  it.each<[string, string | Uint8Array, RegExp]>([
    ["a.pdf", PDF, /a.pdf is damaged, or is not a PDF/],
    ["pdf.txt.gz", gzipSync(PDF), /is not a PDF/],
    ["a.docx", office("wordprocessingml.document"), /damaged, or is not a Word file/],
    ["sheet.csv", office("spreadsheetml.sheet"), /Excel file. Give it the extension/],
    ["a.zip", zipSync({ "a.txt": strToU8(TEXT) }), /archive. Unpack/],
    ["cut.txt.gz", gzipSync(ASCII_ROWS).subarray(0, 100), /gzip file that was cut short/],
  ])("get a message that says what to do: %s", async (name, content, message) => {
    await expect(read(file(name, content), { onUnreadable: undefined })).rejects.toThrow(message);
  });

  it("are not seen in a text that starts like one", async () => {
    expect((await read(file("car.txt", "BMW recalled it."))).texts).toEqual(["BMW recalled it."]);
  });

  it("in a folder fail in their turn if they are documents, and are passed over if not", async () => {
    file("folder/a.txt", "One.");
    file("folder/b.rtf", "{\\rtf1 Three.}");
    file("folder/c.txt", "Two.");
    file("folder/logo.png", new Uint8Array(64));
    expect(await read(scratch.path("folder"))).toEqual({
      texts: ["One.", "Two."],
      errors: [expect.stringMatching(/b.rtf is .* RTF/)],
      warnings: [expect.stringMatching(/Not read: .*logo.png is not text/)],
    });
    const { warnings } = await read(scratch.path("folder"), { onUnreadable: undefined });
    expect(warnings[0]).toMatch(/Not read: .*b.rtf is .* RTF/);
  });
});

describe("the command line", () => {
  const sheet = "Ref;Report;When;Site\r\n7;Then the café shut.;01/02/2024;Zürich\r\n";
  const columns = ["--text-column", "report", "--id-column", "ref", "--date-column", "when"];

  it("takes a packed spreadsheet export on standard input", () => {
    const { stdout } = runEre(["convert", "-", "--to", "jsonl", ...columns, "--date-order", "day-first"], {
      input: gzipSync(utf16(sheet)),
    });
    expect(parseLines(stdout)).toEqual([
      { version: 1, id: "7", text: "Then the café shut.", date: "2024-02-01", meta: { Site: "Zürich" } },
    ]);
  });

  it("does not guess a date", () => {
    const { stdout } = runEre(["check", file("dates.csv", sheet), ...columns]);
    expect(stdout).toMatch(/7: The date "01\/02\/2024" could have its day or its month first.*--date-order/);
  });
});
