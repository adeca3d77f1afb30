import { EreError, type InputFile, type Reader } from "@erekit/ere-types";
import { findReader, readers } from "./formats.js";
import { plainText } from "./plain-text.js";
import { stem } from "./text/files.js";

/** One thing that the user named: a file, or all the files of a folder. */
export type Input =
  { readonly file: InputFile } | { readonly folder: string; readonly files: readonly InputFile[] };

export interface Reading {
  readonly file: InputFile;
  readonly reader: Reader;
  readonly companions: readonly InputFile[];
}

export interface PlanOptions {
  /** The format's name. Default: each file's is recognised. */
  readonly from?: string | undefined;
  /** Hears of files that were passed over, and of other things that do not stop the reading. */
  readonly onWarning?: ((message: string) => void) | undefined;
}

/** Decides which format reads each file, and which files only accompany another. */
export async function planReading(inputs: readonly Input[], options: PlanOptions): Promise<Reading[]> {
  const forced = options.from === undefined ? undefined : findReader(options.from);
  const given = new Map<string, InputFile[]>();
  for (const file of inputs.flatMap(filesOf))
    given.set(stem(file.path), [...(given.get(stem(file.path)) ?? []), file]);
  const readings = new Map<string, Reading>();
  const unread = new Map<string, string>();
  for (const input of inputs) {
    for (const file of filesOf(input)) {
      const isNamed = "file" in input;
      const found = await recognize(file, forced, isNamed);
      if (typeof found === "string") unread.set(file.path, found);
      else if (found)
        readings.set(file.path, {
          file,
          reader: found,
          companions: (await found.companions?.(file, given)) ?? [],
        });
      else if (isNamed) options.onWarning?.(`${file.path} is empty.`);
    }
  }

  const accompanying = new Set(
    [...readings.values()].flatMap(({ companions }) => companions.map(({ path }) => path)),
  );
  for (const input of inputs) {
    const files = filesOf(input);
    const passed = files.filter(({ path }) => unread.has(path) && !accompanying.has(path));
    const reason = passed[0] && unread.get(passed[0].path);
    if ("file" in input) {
      if (reason) throw new EreError("input", reason);
    } else if (!files.some(({ path }) => readings.has(path) || accompanying.has(path))) {
      throw new EreError("input", `${input.folder} holds no documents. ${reason ?? "Check the path."}`);
    } else if (reason) {
      const names = passed
        .slice(0, 3)
        .map(({ path }) => path)
        .join(", ");
      const more = passed.length > 3 ? ` and ${passed.length - 3} more` : "";
      options.onWarning?.(
        `Passed over ${names}${more}: not ${forced?.name ?? "in a known format"}, or not UTF-8 text.`,
      );
    }
  }
  return [...readings.values()].filter(({ file }) => !accompanying.has(file.path));
}

const filesOf = (input: Input): readonly InputFile[] => ("file" in input ? [input.file] : input.files);

/** The file's reader, or why it has none; nothing for an empty file. */
async function recognize(
  file: InputFile,
  forced: Reader | undefined,
  isNamed: boolean,
): Promise<Reader | string | undefined> {
  let head: string;
  try {
    head = await headOf(file);
  } catch (error) {
    if (error instanceof EreError) return error.message;
    throw error;
  }
  if (!head.trim()) {
    // An empty text is still a document. An empty pipe more likely means that the command before it failed.
    const isText =
      (forced ?? plainText) === plainText && file.path !== "stdin" && (await plainText.recognizes("", file));
    return isText ? plainText : undefined;
  }
  if (head.includes("\0"))
    return `${file.path} is not UTF-8 text: it holds zero bytes, as UTF-16 and binary files do. Save it as UTF-8.`;
  // A named format takes any named file, but from a folder only the files that could be its own.
  if (forced && isNamed) return forced;
  for (const reader of forced ? [forced] : readers) {
    if (await reader.recognizes(head, file)) return reader;
  }
  if (forced) return `${file.path} is not ${forced.name} (${forced.description}).`;
  const names = readers.map(({ name }) => name).join(", ");
  return `${file.path} is in no known format. If it is one of ${names}, say which with --from to see what is wrong with it.`;
}

const HEAD = { least: 2_000, most: 50_000_000 };

async function headOf(file: InputFile): Promise<string> {
  let head = "";
  for await (const chunk of file.chunks()) {
    head = head ? head + chunk : chunk.trimStart();
    if (head.length > HEAD.most || (head.length >= HEAD.least && chunk.includes("\n") && head.includes("\n")))
      break;
  }
  return head;
}
