import { EreError } from "@erekit/ere-types";
import { isGzip, unpack } from "./unpack.ts";

/** A pipe hands over what it has, and a file's kind and encoding must not depend on how much that was. */
const START_BYTES = 65_536;

/** The bytes of a text, unpacked if they are gzip. Any other kind of file is refused, with what to do. */
export async function* textBytes(
  path: string,
  bytes: AsyncIterable<Buffer>,
  isWide: boolean,
  isUnpacked = false,
): AsyncIterable<Buffer> {
  const source = bytes[Symbol.asyncIterator]();
  try {
    let start: Buffer = Buffer.alloc(0);
    for (let next = await source.next(); !next.done; next = await source.next()) {
      start = Buffer.concat([start, next.value]);
      if (start.length >= START_BYTES) break;
    }
    const all = prepend(start, source);
    if (isGzip(start) && !isUnpacked) return yield* textBytes(path, unpack(path, all), isWide, true);
    if (!isWide && isBinary(start)) throw new EreError("input", `${path} ${await describe(start)}`);
    yield* all;
  } finally {
    await source.return?.();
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
  [/^pdf$/, "a PDF file. Export its text, for example with pdftotext, and give that."],
  [/^(?:doc[xm]|odt|rtf)$/, "a Word or similar document. Save it as plain text, or convert it with pandoc."],
  [/^(?:xls[xm]|ods)$/, 'an Excel or similar workbook. Save the sheet as "CSV UTF-8", and give that.'],
  [/^cfb$/, 'an old or encrypted Office file. Save it as plain text, or a sheet as "CSV UTF-8".'],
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
