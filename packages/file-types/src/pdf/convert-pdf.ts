import type { Markdown } from "@erekit/ere-types";
import { getDocumentProxy } from "unpdf";
import { writeMarkdown } from "../html/write-markdown.ts";
import { FILE_LIMITS, SPLIT_IT } from "../limits.ts";
import { locked, Refusal } from "../refusal.ts";
import { dropRunningLines } from "./drop-running-lines.ts";
import { layOut } from "./lay-out.ts";
import { type Line, readLines } from "./read-lines.ts";

const RUN_OCR = "Add a text layer with OCR, for example with ocrmypdf, and give that.";

export async function convertPdf(bytes: Uint8Array): Promise<Markdown> {
  const pages = dropRunningLines(await readPages(bytes));
  const lines = pages.flat();
  const bare = pages.flatMap((page, at) => (page.some(({ text }) => /\p{L}/u.test(text)) ? [] : [at + 1]));
  // All that is left of a scanner's or a fax's header is its line on the first page.
  const isScan =
    bare.length === pages.length || (bare.length > 0 && new Set(lines.map(({ y }) => y)).size < 2);
  if (isScan) throw new Refusal(`has no text layer, so it is a scan or a picture. ${RUN_OCR}`);

  const text = writeMarkdown(layOut(lines));
  const unreadable = text.match(/[^\P{Cc}\n]|[\p{Co}\uFFFD]/gu)?.length ?? 0;
  if (unreadable > text.length / 10)
    throw new Refusal(`has fonts that do not say which letters they draw. ${RUN_OCR}`);
  const listed = `${bare.slice(0, 20).join(", ")}${bare.length > 20 ? ", …" : ""}`;
  const omission = `${bare.length} of its ${pages.length} pages have no text, so they are blank or scanned: ${listed}.`;
  return { text, omissions: bare.length > 0 ? [omission] : [] };
}

async function readPages(bytes: Uint8Array): Promise<Line[][]> {
  // By default the library passes over a damaged page in silence.
  const options = { stopAtErrors: true, verbosity: 0 };
  const document = await getDocumentProxy(bytes, options).catch((error: Error) => {
    throw error.name === "PasswordException" ? locked() : error;
  });
  try {
    if (document.numPages > FILE_LIMITS.pages)
      throw new Refusal(`has ${document.numPages} pages, and the limit is ${FILE_LIMITS.pages}. ${SPLIT_IT}`);
    const pages: Line[][] = [];
    for (let page = 1; page <= document.numPages; page++) pages.push(await readLines(document, page));
    return pages;
  } finally {
    await document.loadingTask.destroy();
  }
}
