import { EreError } from "@erekit/ere-types";
import { isGzip, unpack } from "./unpack.ts";

/** A pipe hands over what it has, and a file's kind and encoding must not depend on how much that was. */
const START_BYTES = 65_536;

/** A file's bytes, unpacked if they are gzip. The first chunk is long enough to tell the file's kind by. */
export async function* fileBytes(
  path: string,
  bytes: AsyncIterable<Buffer>,
  isUnpacked = false,
): AsyncGenerator<Buffer> {
  const source = bytes[Symbol.asyncIterator]();
  try {
    let start: Buffer = Buffer.alloc(0);
    for (let next = await source.next(); !next.done; next = await source.next()) {
      start = Buffer.concat([start, next.value]);
      if (start.length >= START_BYTES) break;
    }
    const all = prepend(start, source);
    yield* isGzip(start) && !isUnpacked ? fileBytes(path, unpack(path, all), true) : all;
  } finally {
    await source.return?.();
  }
}

/** Passes on the `fileBytes` of a text. Any other kind of file is refused, with what to do. */
export async function* textBytes(path: string, bytes: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let isStart = true;
  for await (const chunk of bytes) {
    if (isStart && isBinary(chunk)) throw new EreError("input", `${path} ${await describe(chunk)}`);
    isStart = false;
    yield chunk;
  }
}

async function* prepend(start: Buffer, rest: AsyncIterator<Buffer>): AsyncIterable<Buffer> {
  yield start;
  yield* { [Symbol.asyncIterator]: () => rest };
}

/** The library goes by a few letters, and would take a report on a BMW for a bitmap, so it only names the kind. */
function isBinary(start: Buffer): boolean {
  const text = start.toString("latin1", 0, 4096);
  if (/^(?:\xff\xfe|\xfe\xff)/.test(text)) return false;
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is counted
  const controls = text.match(/[\0-\x08\x0e-\x19]/g)?.length ?? 0;
  // biome-ignore lint/suspicious/noControlCharactersInRegex: gzip starts with one
  return /^(?:%PDF-|\x1f\x8b|\{\\rtf)/.test(text) || controls > 3 + text.length / 50;
}

const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^pdf$/, "a PDF file. It can be read only as a document, with no format named."],
  [/^(?:doc|xls)[xm]$/, "a Word or Excel file. Give it the extension .docx or .xlsx, and name no format."],
  [/^(?:odt|rtf)$/, "an OpenDocument or RTF text. Save it as .docx, and give that."],
  [/^ods$/, "an OpenDocument workbook. Save it as .xlsx, and give that."],
  [
    /^cfb$/,
    "an old or locked Office file, or an Outlook message. Save it as .docx, .xlsx or .eml, with no password.",
  ],
  [/^gz$/, "packed twice. Unpack it once, and give that."],
  [/^(?:parquet|arrow|avro|sqlite)$/, "a binary table. Export it as CSV or JSON Lines."],
  [
    /^(?:zip|tar|7z|rar|bz2|xz|zst)$/,
    "an archive. Unpack it, and give its files. Only gzip is read as it is.",
  ],
];

async function describe(start: Buffer): Promise<string> {
  const { fileTypeFromBuffer } = await import("file-type");
  const type = await fileTypeFromBuffer(start).catch(() => undefined);
  if (!type) return "is not text. If it is UTF-16 with no byte-order mark, give `encoding: utf-16le`.";
  const advice = ADVICE.find(([kinds]) => kinds.test(type.ext))?.[1];
  return `is ${advice ?? `not text, but ${type.mime}. Give text, Markdown, CSV or JSON.`}`;
}
