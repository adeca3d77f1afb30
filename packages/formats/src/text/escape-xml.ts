import type { WriteContext } from "@erekit/ere-types";

const FORBIDDEN = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** For an element's text or a quoted attribute. Line ends and tabs are escaped, since a parser would change them. */
export function escapeXml(text: string, { lose }: Pick<WriteContext, "lose">): string {
  lose("characters that XML forbids, which became \uFFFD", text.match(FORBIDDEN)?.length ?? 0);
  return text.replace(FORBIDDEN, "\uFFFD").replace(/[&<>"\t\n\r]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
