import type { Markdown } from "@erekit/ere-types";
import mammoth from "mammoth";
import { checkOfficeFile } from "./check-office-file.ts";
import { parseHtml } from "./html/parse-html.ts";
import { writeMarkdown } from "./html/write-markdown.ts";
import { Refusal } from "./refusal.ts";

export async function convertWord(bytes: Uint8Array): Promise<Markdown> {
  checkOfficeFile(bytes);
  const { value } = await mammoth.convertToHtml(
    { buffer: Buffer.from(bytes) },
    {
      styleMap: ["p[style-name='Title'] => h1:fresh", "p[style-name='List Bullet'] => ul > li:fresh"],
      includeEmbeddedStyleMap: false,
      externalFileAccess: false,
      // Pictures are never unpacked.
      convertImage: mammoth.images.imgElement(async () => ({ src: "" })),
    },
  );
  const text = writeMarkdown(parseHtml(value));
  if (!text && value.includes("<img"))
    throw new Refusal("holds pictures and no text. If they are scans, run OCR on them first.");
  return { text, omissions: [] };
}
