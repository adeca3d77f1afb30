import type { InputFile, Reader } from "@erekit/ere-types";
import { plainText } from "./plain-text.ts";
import { baseName, folderOf, stem } from "./text/files.ts";

const PROGRAM =
  /\.(?:py|ipynb|[cm]?[jt]s|sh|bat|ps1|r|pl|rb|java|c|h|cpp|go|rs|sql|css|ya?ml|toml|ini|cfg|conf|lock)$/i;
const ABOUT_DATA = /^(?:read[_-]?me|licen[cs]e|copying|copyright|changelog|citation)(?:\.[a-z]+)?$/i;

/**
 * Gives the reason why a text in a folder is none of its documents, or nothing if it is one.
 * `read` holds all of the folder's files that some format recognised.
 */
export function whySetAside(
  read: readonly { readonly file: InputFile; readonly reader: Reader }[],
): (path: string) => string | undefined {
  const data = read.filter(({ reader }) => reader !== plainText).map(({ file }) => file.path);
  const withoutType = (path: string): string => folderOf(path) + stem(path);
  const annotated = new Set(data.filter((path) => /\.[tx]ml$/i.test(baseName(path))).map(withoutType));
  return (path) => {
    if (annotated.has(withoutType(path))) return "is the bare text of the annotated file beside it";
    if (PROGRAM.test(baseName(path))) return "is named as a program or its settings are";
    if (data.length > 0 && ABOUT_DATA.test(baseName(path))) return "is a note on the folder's data files";
    return undefined;
  };
}
