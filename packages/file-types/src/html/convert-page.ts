import { isUtf8 } from "node:buffer";
import type { Markdown } from "@erekit/ere-types";
import sniffEncoding from "html-encoding-sniffer";
import { Refusal } from "../refusal.ts";
import { findMainContent } from "./find-main-content.ts";
import { parseHtml } from "./parse-html.ts";
import { writeMarkdown } from "./write-markdown.ts";

export function convertPage(bytes: Uint8Array, encoding?: string): Markdown {
  const { content, date } = findMainContent(parseHtml(decode(bytes, encoding)));
  const text = writeMarkdown(content);
  if (!text) {
    throw new Refusal(
      "has no text. If a script writes it, open the page in a browser, and save it from there as a complete page.",
    );
  }
  return { text, date, omissions: [] };
}

function decode(bytes: Uint8Array, given: string | undefined): string {
  // A page that was saved as UTF-8 often still declares the encoding that it was served in.
  const label = given ?? (isUtf8(bytes) ? "utf-8" : undefined);
  const encoding = sniffEncoding(bytes, { transportLayerEncodingLabel: label });
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(`has bytes that are not ${encoding}. Save it as UTF-8, or name its encoding.`);
  }
}
