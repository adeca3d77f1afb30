import { unzipSync } from "fflate";
import { FILE_LIMITS, inMegabytes, SPLIT_IT } from "./limits.ts";
import { locked, Refusal } from "./refusal.ts";

/** Office's old container, in which it also keeps a file that has a password. */
const COMPOUND_FILE = Buffer.from("d0cf11e0a1b11ae1", "hex");

/** Refuses a Word or Excel file that is locked, old or too large, without unpacking any of it. */
export function checkOfficeFile(file: Uint8Array): void {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  if (bytes.subarray(0, COMPOUND_FILE.length).equals(COMPOUND_FILE)) {
    if (bytes.includes("EncryptedPackage", 0, "utf16le")) throw locked();
    throw new Refusal("is in the format of Office 2003. Open it, and save it as .docx or .xlsx.");
  }
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (/\.(?:xml|rels)$/i.test(name)) size += originalSize;
      return false;
    },
  });
  if (size > FILE_LIMITS.markupBytes)
    throw new Refusal(
      `unpacks to more than the limit of ${inMegabytes(FILE_LIMITS.markupBytes)}. ${SPLIT_IT}`,
    );
}
