import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { lettersOf } from "@erekit/ere-types";

const HEX_DIGITS = 16;
/** Smaller reads cost more than the hashing does. */
const READ_BYTES = 2 ** 20;

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, HEX_DIGITS);
}

export async function digestFiles(paths: readonly string[]): Promise<string> {
  const hash = createHash("sha256");
  for (const path of paths)
    for await (const chunk of createReadStream(path, { highWaterMark: READ_BYTES })) hash.update(chunk);
  return hash.digest("hex").slice(0, HEX_DIGITS);
}

/** The same for one text in two corpora, which differ in spacing, case and punctuation. */
export function fingerprint(text: string): string {
  return digest(lettersOf(text));
}
