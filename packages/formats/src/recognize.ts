import { type Columns, EreError, type InputFile, type Reader } from "@erekit/ere-types";
import { convertedReader } from "./converted.ts";
import { readers } from "./formats.ts";
import { plainText } from "./plain-text.ts";
import { csv } from "./table/table.ts";
import { workbookReader } from "./table/workbook.ts";
import { isPipe, startOf } from "./text/files.ts";

/** A file's reader; or the error of a file that cannot be read; or why no format takes it. */
export type Recognition =
  | { readonly reader: Reader }
  | { readonly fault: EreError }
  | { readonly unknown: string; readonly isEmpty?: true };

export interface RecognizeOptions {
  readonly forced: Reader | undefined;
  /** Whether the user named the file itself, and not its folder. */
  readonly isNamed: boolean;
  readonly columns: Columns;
}

export async function recognize(file: InputFile, options: RecognizeOptions): Promise<Recognition> {
  try {
    return await findReader(file, options);
  } catch (fault) {
    if (fault instanceof EreError) return { fault };
    throw fault;
  }
}

async function findReader(
  file: InputFile,
  { forced, isNamed, columns }: RecognizeOptions,
): Promise<Recognition> {
  // A named format reads the file as it is, which is the way to a page's own HTML.
  const conversion = await file.conversion?.();
  if (conversion && "sheets" in conversion && (!forced || forced.read === csv.read))
    return { reader: workbookReader(conversion.sheets) };
  if (conversion && "markdown" in conversion && !forced)
    return { reader: convertedReader(conversion.markdown) };
  const head = await startOf(file, isEnough);
  if (/^(?:\[\s*\]\s*)?$/.test(head)) {
    if (forced === plainText && isNamed) return { reader: plainText };
    // An empty text is still a document. An empty pipe more likely means that the command before it failed.
    const isText =
      (forced ?? plainText) === plainText && !isPipe(file.path) && (await plainText.recognizes("", file, {}));
    return isText ? { reader: plainText } : { unknown: `${file.path} is empty.`, isEmpty: true };
  }
  // A named format takes any named file, but from a folder only the files that could be its own.
  if (forced && isNamed) return { reader: forced };
  for (const reader of forced ? [forced] : readers) {
    if (await reader.recognizes(head, file, columns)) return { reader };
  }
  if (forced) return { unknown: `${file.path} is not ${forced.name} (${forced.description}).` };
  const names = readers.map(({ name }) => name).join(", ");
  const opening = JSON.stringify(head.slice(0, 40).split(/[\r\n]/, 1)[0]);
  return {
    unknown: `${file.path}, which starts with ${opening}, is in no known format. If it is one of ${names}, say which with \`from\`.`,
  };
}

/** Only JSON Lines are told apart by the whole of a long first line. */
function isEnough(head: string): boolean {
  if (head.length > (head.startsWith("{") ? 2_000_000 : 60_000)) return true;
  return head.length >= 2_000 && /[\r\n]/.test(head);
}
