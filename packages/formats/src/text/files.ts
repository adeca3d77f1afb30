import type { InputFile } from "@erekit/ere-types";

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/** The file's name without its last extension. */
export const stem = (path: string): string => baseName(path).replace(/\.[^.]*$/, "");

export async function wholeText(file: InputFile): Promise<string> {
  let text = "";
  for await (const chunk of file.chunks()) text += chunk;
  return text;
}

export interface Line {
  readonly text: string;
  /** From 1. */
  readonly number: number;
  /** "path:number", for messages. */
  readonly place: string;
}

/** Every line, blank ones too, without its LF, CRLF or CR. Only one line is held at a time. */
export async function* lines(file: InputFile): AsyncIterable<Line> {
  let number = 0;
  const split = (piece: string): Line[] =>
    (piece.endsWith("\r") ? piece.slice(0, -1) : piece).split("\r").map((text) => {
      number++;
      return { text, number, place: `${file.path}:${number}` };
    });
  let pending = "";
  for await (const chunk of file.chunks()) {
    const pieces = chunk.split("\n");
    const last = pieces.pop() ?? "";
    for (const piece of pieces) {
      for (const line of split(pending + piece)) yield line;
      pending = "";
    }
    pending += last;
  }
  if (pending) yield* split(pending);
}
