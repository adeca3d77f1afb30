import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pathToFileURL } from "node:url";
import { constants, deflateRawSync, deflateSync } from "node:zlib";
import { FILE_LIMITS, type FileType, readWorkbook, toMarkdown } from "@erekit/file-types";
import { expect, it } from "vitest";
import { scratchFolder } from "./support/ere.ts";
import {
  makeEmail,
  makePdf,
  makeWord,
  makeWorkbook,
  paragraph,
  relationships,
} from "./support/make-files.ts";

const scratch = scratchFolder();
const convert = (bytes: Uint8Array, type: FileType) =>
  type === "excel" ? readWorkbook(bytes, { name: "x" }) : toMarkdown(bytes, type, { name: "x" });

const ONE_LINE = [[50, 50, "It failed."]] as const;
const compound = (stream: string) =>
  Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(stream, "utf16le")]);
const key = `<${"ab".repeat(32)}>`;
const LOCK = `/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`;
const PICTURE = deflateSync("600 0 0 800 0 0 cm BI /W 1 /H 1 /CS /G /BPC 8 ID x EI");
const filler = () => ({ "word/styles.xml": " ".repeat(FILE_LIMITS.markupBytes + 1) });

/** A stream of 1.5 GB of spaces, made by repeating one block. */
function swellingStream() {
  const block = deflateRawSync(Buffer.alloc(2 ** 23, " "), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([Buffer.from([0x78, 0x9c]), ...Array(192).fill(block), deflateRawSync("")]);
}

it.each<[string, FileType, () => Uint8Array, RegExp]>([
  ["a scan", "pdf", () => makePdf([PICTURE]), /no text layer.*OCR/],
  [
    "a fax",
    "pdf",
    () => makePdf([1, 2].map((page) => [[50, 20, `Acme fax, page ${page}`]])),
    /no text layer/,
  ],
  ["a locked PDF", "pdf", () => makePdf([ONE_LINE], { trailer: LOCK }), /locked with a password/],
  ["a PDF that was cut", "pdf", () => makePdf([ONE_LINE]).subarray(0, 200), /damaged/],
  ["too many pages", "pdf", () => makePdf(Array(1001).fill(ONE_LINE)), /1001 pages, and the limit is 1000/],
  ["a PDF that swells", "pdf", () => makePdf([swellingStream()]), /unpacks to more than the limit of 300 MB/],
  ["a locked Word file", "word", () => compound("EncryptedPackage"), /locked with a password/],
  ["a locked workbook", "excel", () => compound("EncryptedPackage"), /locked with a password/],
  ["an old Word file", "word", () => compound("WordDocument"), /Office 2003/],
  ["a Word file that was cut", "word", () => makeWord(paragraph("It failed.")).subarray(0, 200), /damaged/],
  [
    "a workbook with a torn sheet",
    "excel",
    () =>
      makeWorkbook(
        { A: [] },
        { more: { "xl/worksheets/sheet0.xml": '<worksheet><sheetData><row r="1"><c' } },
      ),
    /damaged/,
  ],
  ["a Word zip bomb", "word", () => makeWord("", filler()), /unpacks to more than the limit of 50 MB/],
  [
    "an Excel zip bomb",
    "excel",
    () => makeWorkbook({}, { more: filler() }),
    /unpacks to more than the limit/,
  ],
  [
    "an encrypted e-mail",
    "email",
    () => makeEmail("x", { "Content-Type": "application/pkcs7-mime" }),
    /encrypted/,
  ],
  ["no e-mail", "email", () => Buffer.from("It failed."), /not an e-mail/],
  ["a page that a script writes", "html", () => Buffer.from("<div></div><script>draw()</script>"), /no text/],
  ["too much HTML", "html", () => Buffer.alloc(FILE_LIMITS.markupBytes + 1, " "), /limit of 50 MB of HTML/],
  ["too long a text", "email", () => makeEmail("word ".repeat(400_001)), /2,000,000/],
  ["too large a file", "pdf", () => Buffer.alloc(FILE_LIMITS.bytes + 1), /larger than the limit of 100 MB/],
])("refuses %s", async (_, type, make, reason) => {
  await expect(convert(make(), type)).rejects.toMatchObject({
    kind: "input",
    message: expect.stringMatching(reason),
  });
});

it("answers files that are given at once, around one that fails", async () => {
  const results = await Promise.allSettled(
    [makeEmail("One."), Buffer.from("no"), makeEmail("Two.")].map((bytes) => toMarkdown(bytes, "email")),
  );
  expect(results).toMatchObject([
    { value: { text: "One.\n" } },
    { status: "rejected" },
    { value: { text: "Two.\n" } },
  ]);
});

it("runs and fetches nothing that a file names", async () => {
  const requests: unknown[] = [];
  await using server = createServer((request, response) => {
    requests.push(request.url);
    response.setHeader("Connection", "close").end("FOREIGN");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  writeFileSync(scratch.path("other.txt"), "FOREIGN");
  const local = pathToFileURL(scratch.path("other.txt"));

  const html = `<base href="${url}"><meta http-equiv="refresh" content="0;url=${url}/go"><link rel="stylesheet" href="${url}/css">
    <script src="${url}/js"></script><script>fetch("${url}/ran"); document.write("FOREIGN")</script>
    <p>It failed.<img src="${url}/img" onerror="fetch('${url}/on')"><iframe src="${url}/frame"></iframe><object data="${local}"></object>`;
  const external = 'TargetMode="External"';
  const picture = (id: string) =>
    `<w:p><w:r><w:pict><v:imagedata xmlns:v="urn:schemas-microsoft-com:vml" r:id="${id}"/></w:pict></w:r></w:p><w:altChunk r:id="${id}"/>`;
  const word = makeWord(paragraph("It failed.") + picture("r0") + picture("r1"), {
    "word/_rels/document.xml.rels": relationships(
      ["image", `${url}/word`, external],
      ["image", `${local}`, external],
      ["attachedTemplate", `${url}/template`, external],
    ),
  });
  const actions = `/OpenAction << /S /JavaScript /JS (fetch\\("${url}/ran"\\)) /Next << /S /URI /URI (${url}/pdf) >> >>`;
  const files: [Uint8Array, FileType][] = [
    [Buffer.from(html), "html"],
    [makeEmail(html, { "Content-Type": "text/html" }), "email"],
    [word, "word"],
    [makePdf([ONE_LINE], { catalog: actions }), "pdf"],
  ];
  for (const [bytes, type] of files)
    expect(await convert(bytes, type)).toMatchObject({ text: "It failed.\n" });

  const workbook = makeWorkbook({ A: [[`=WEBSERVICE("${url}/cell")`]] });
  expect(await convert(workbook, "excel")).toEqual([{ name: "A", rows: [["saved"]] }]);

  const entities = `<!DOCTYPE x [<!ENTITY a SYSTEM "${url}/entity"><!ENTITY b SYSTEM "${local}">]><x>&a;&b;</x>`;
  const outcomes = await Promise.allSettled([
    convert(makeWord(paragraph("It failed."), { "word/styles.xml": entities }), "word"),
    convert(makeWorkbook({ A: [["a"]] }, { more: { "xl/styles.xml": entities } }), "excel"),
  ]);
  expect(JSON.stringify(outcomes)).not.toContain("FOREIGN");

  // The server does hear a request that is made.
  await (await fetch(`${url}/control`)).text();
  expect(requests).toEqual(["/control"]);
});
