import type { Conversion } from "@erekit/ere-types";
import { FILE_LIMITS, readWorkbook, recognizeFileType, toMarkdown } from "@erekit/file-types";
import type { DecodeOptions } from "./decode-text.ts";

/** A page that erekit wrote may well lie in the folder that it was made from. */
const OWN_PAGE = /^<!doctype html>.{0,1000}<title>erekit<\/title>/s;

/** How to convert a file, if it is of a type that needs it. `bytes` starts anew each time that it is called. */
export async function findConversion(
  path: string,
  bytes: () => AsyncIterable<Buffer>,
  { encoding }: DecodeOptions,
): Promise<Conversion | undefined> {
  const start = await firstBytes(bytes(), 0);
  const type = start.length > 0 ? recognizeFileType(start, path.replace(/\.gz$/i, "")) : undefined;
  if (!type || OWN_PAGE.test(start.toString("latin1", 0, 2000))) return undefined;
  const whole = () => firstBytes(bytes(), FILE_LIMITS.bytes);
  if (type === "excel") return { sheets: async () => readWorkbook(await whole(), { name: path }) };
  return { markdown: async () => toMarkdown(await whole(), type, { name: path, encoding }) };
}

/** Stops at the first chunk that goes past `limit`. */
async function firstBytes(bytes: AsyncIterable<Buffer>, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of bytes) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > limit) break;
  }
  return Buffer.concat(chunks);
}
