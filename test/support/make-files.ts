import { strToU8, zipSync } from "fflate";

const escaped = (text: string) => text.replace(/[<&]/g, (sign) => (sign === "<" ? "&lt;" : "&amp;"));
const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const WORD = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="${OFFICE}"`;

/** Each is a type, a target and maybe more attributes. Their ids are r0, r1 and so on. */
export const relationships = (...all: (readonly [string, string, string?])[]) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${all
    .map(
      ([type, target, more = ""], at) =>
        `<Relationship Id="r${at}" Type="${OFFICE}/${type}" Target="${target}" ${more}/>`,
    )
    .join("")}</Relationships>`;

const zip = (parts: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])), {
    level: 1,
  });

export const paragraph = (text: string, style?: string) =>
  `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ""}<w:r><w:t>${escaped(text)}</w:t></w:r></w:p>`;

/** `null` is a cell that is merged with the one above. */
export const wordTable = (rows: readonly (readonly (string | null)[])[]) =>
  `<w:tbl>${rows
    .map((cells) => {
      const written = cells.map((cell) =>
        cell === null
          ? "<w:tcPr><w:vMerge/></w:tcPr><w:p/>"
          : cell
              .split("\n")
              .map((line) => paragraph(line))
              .join(""),
      );
      return `<w:tr>${written.map((cell) => `<w:tc>${cell}</w:tc>`).join("")}</w:tr>`;
    })
    .join("")}</w:tbl>`;

export const makeWord = (body: string, more: Record<string, string> = {}) =>
  zip({
    "_rels/.rels": relationships(["officeDocument", "word/document.xml"]),
    "word/document.xml": `<w:document ${WORD}><w:body>${body}</w:body></w:document>`,
    ...more,
  });

/** A number with the id of one of Excel's formats: 14 is a date, 20 a time, and 22 both. */
type Formatted = readonly [value: number, format: 14 | 20 | 22];
type Rows = readonly (readonly (string | number | Formatted)[])[];

export function makeWorkbook(sheets: Record<string, Rows>, { date1904 = false, more = {} } = {}) {
  const formats = [0, 14, 20, 22];
  const cell = (value: Rows[0][0], name: string) => {
    if (typeof value === "string")
      return value.startsWith("=")
        ? `<c r="${name}" t="str"><f>${escaped(value.slice(1))}</f><v>saved</v></c>`
        : `<c r="${name}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
    const [number, format] = typeof value === "number" ? [value, 0] : value;
    return `<c r="${name}" s="${formats.indexOf(format)}"><v>${number}</v></c>`;
  };
  const row = (cells: Rows[0], at: number) =>
    cells.length > 0
      ? `<row r="${at + 1}">${cells.map((one, column) => cell(one, `${"ABCDEF"[column]}${at + 1}`)).join("")}</row>`
      : "";
  const names = Object.keys(sheets);
  return zip({
    "xl/workbook.xml": `<workbook xmlns:r="${OFFICE}"><workbookPr date1904="${Number(date1904)}"/><sheets>${names
      .map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`)
      .join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationships(
      ...names.map((_, at) => ["worksheet", `worksheets/sheet${at}.xml`] as const),
      ["styles", "styles.xml"],
    ),
    "xl/styles.xml": `<styleSheet><cellXfs>${formats.map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`,
      ]),
    ),
    ...more,
  });
}

/** Words at a place on a page, in points from its top left. */
export type Words = readonly [x: number, y: number, text: string, size?: number];

/** A page is its words in the order of drawing, or a deflated stream. `catalog` and `trailer` add entries to those. */
export function makePdf(pages: readonly (readonly Words[] | Buffer)[], { catalog = "", trailer = "" } = {}) {
  const draw = ([x, y, text, size = 10]: Words) =>
    `BT /F ${size} Tf ${x} ${800 - y} Td (${text.replace(/[()\\]/g, "\\$&").replaceAll("•", "\\225")}) Tj ET`;
  const objects = [
    `<< /Type /Catalog /Pages 2 0 R ${catalog} >>`,
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ...pages.flatMap((page, at) => {
      const stream = Buffer.isBuffer(page) ? page.toString("latin1") : page.map(draw).join("\n");
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + 2 * at} 0 R >>`,
        `<< /Length ${stream.length} ${Buffer.isBuffer(page) ? "/Filter /FlateDecode" : ""} >>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let [file, index] = ["%PDF-1.4\n", "0000000000 65535 f \n"];
  for (const [at, object] of objects.entries()) {
    index += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const size = objects.length + 1;
  const end = `trailer\n<< /Size ${size} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(`${file}xref\n0 ${size}\n${index}${end}`, "latin1");
}

export function makeEmail(body: string, headers: Record<string, string> = {}) {
  const all = {
    From: "ops@example.org",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=utf-8",
    ...headers,
  };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}`);
  return Buffer.from([...lines, "", ...body.split("\n")].join("\r\n"));
}
