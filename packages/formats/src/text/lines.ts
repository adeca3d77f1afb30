import { type EreError, type InputFile, pastLimit } from "@erekit/ere-types";
import { checkDecoded } from "./files.ts";
import { createRecordBuffer } from "./record-buffer.ts";

export interface Line {
  readonly text: string;
  /** The LF, CRLF or CR after it. Deep in a run of empty lines, one stands for the rest, and has all their ends. */
  readonly end: string;
  /** From 1. */
  readonly number: number;
  /** "path:number", for messages. */
  readonly place: string;
  /** Set, in place of the text, when the line is too long to hold. */
  readonly fault?: EreError;
}

const LINE_END = /((?<=[\r\n]{128})[\r\n]+|\r\n?|\n)/;

/** Every line, blank ones too. The first that cannot be read ends the file with its error. */
export async function* lines(file: InputFile): AsyncIterable<Line> {
  for await (const line of uncheckedLines(file)) {
    if (line.fault) throw line.fault;
    checkDecoded(line.text, line.place);
    yield line;
  }
}

/** For readers that go on after a bad line. `isPastLimit` judges a very long line by its start. */
export async function* uncheckedLines(
  file: InputFile,
  isPastLimit: (start: string) => boolean = () => true,
): AsyncIterable<Line> {
  const buffer = createRecordBuffer(isPastLimit);
  let number = 1;
  const line = (text: string, end: string): Line => ({ text, end, number, place: `${file.path}:${number}` });

  // A chunk's last CR waits for the next chunk, which may start with its LF.
  let carried = "";
  for await (const chunk of file.chunks()) {
    const joined = carried + chunk;
    carried = joined.endsWith("\r") ? "\r" : "";
    const pieces = (carried ? joined.slice(0, -1) : joined).split(LINE_END);
    for (let at = 0; at < pieces.length; at += 2) {
      if (!buffer.add(pieces[at] ?? "")) {
        const refused = line("", "");
        yield { ...refused, fault: pastLimit(refused.place, "characters") };
      }
      const end = pieces[at + 1];
      if (end === undefined) break;
      const text = buffer.take();
      if (text !== undefined) yield line(text, end);
      number += end.length > 1 ? end.replaceAll("\r\n", "\n").length : 1;
    }
  }
  const last = buffer.take();
  if (last) yield line(last, carried);
}
