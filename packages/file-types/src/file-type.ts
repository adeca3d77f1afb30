export type FileType = "html" | "word" | "pdf" | "email" | "excel";

const BY_EXTENSION: readonly (readonly [RegExp, FileType])[] = [
  [/\.x?html?$/i, "html"],
  [/\.doc[xm]$/i, "word"],
  [/\.pdf$/i, "pdf"],
  [/\.eml$/i, "email"],
  [/\.xls[xm]$/i, "excel"],
];
/** A text may quote a page or a mail's headers, so such a name settles what it is. */
const TEXT_NAME = /\.(?:txt|text|md|markdown|log|[ct]sv)$/i;
const OPENS_HTML = /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*>\s*)*<(?:!doctype\s+html|html[\s>])/i;

/** Goes by the first bytes, then by the name. Nothing, for text and for any type that is not converted. */
export function recognizeFileType(start: Uint8Array, name = ""): FileType | undefined {
  const head = new TextDecoder().decode(start.subarray(0, 65_536));
  const named = BY_EXTENSION.find(([extension]) => extension.test(name))?.[1];
  if (head.startsWith("%PDF-")) return "pdf";
  if (head.startsWith("PK\x03\x04")) {
    if (named === "word" || named === "excel") return named;
    if (/\.\w{2,4}$/.test(name) && !/\.(?:doc|xls)$/i.test(name)) return named;
    if (/word\/(?:_rels\/)?document\d*\.xml/.test(head)) return "word";
    return /xl\/(?:_rels\/workbook|workbook|worksheets\/\w+)\.xml/.test(head) ? "excel" : named;
  }
  if (named || TEXT_NAME.test(name)) return named;
  if (OPENS_HTML.test(head)) return "html";
  return isEmail(head) ? "email" : undefined;
}

/** A memo has "From:" too, so a header that only a mail program writes is needed. */
function isEmail(head: string): boolean {
  const [headers = ""] = head.split(/\r?\n\r?\n/, 1);
  return [/^[\w-]+:/, /^from:/im, /^(?:message-id|mime-version):/im].every((sign) => sign.test(headers));
}
