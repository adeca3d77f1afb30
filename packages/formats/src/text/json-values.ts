import { EreError, type InputFile, pastLimit } from "@erekit/ere-types";
import type { Line } from "./lines.ts";
import { createRecordBuffer } from "./record-buffer.ts";

export type JsonText = Omit<Line, "end">;

/**
 * Cuts a JSON array, or objects that follow one another, into the text of each record. Nothing is parsed here, so
 * one record is held at a time, and a fault in one does not spoil the next, as it does in a streaming parser.
 */
export async function* jsonValues(
  file: InputFile,
  isPastLimit: (start: string) => boolean,
): AsyncIterable<JsonText> {
  const buffer = createRecordBuffer(isPastLimit);
  let number = 1;
  const place = (): string => `${file.path}, record ${number}`;
  function* add(piece: string): Iterable<JsonText> {
    if (!buffer.add(piece))
      yield { text: "", number, place: place(), fault: pastLimit(place(), "characters") };
  }

  let [depth, isInArray, isInString] = [0, false, false];
  /** Where in the chunk the character after a backslash is. */
  let escaped = -1;
  for await (const chunk of file.chunks()) {
    let from = 0;
    for (const { 0: mark, index } of chunk.matchAll(/["\\{}[\],\n]/g)) {
      if (index === escaped) continue;
      if (isInString) {
        if (mark === "\\") escaped = index + 1;
        // No string holds a line break, so a missing quote spoils only its own line.
        isInString = mark !== '"' && mark !== "\n";
        continue;
      }
      const isBetween = depth === 0 && (mark === "," || mark === (isInArray ? "]" : "["));
      if (isBetween) isInArray = mark === "," ? isInArray : !isInArray;
      else if (mark === '"') isInString = true;
      else if (mark === "{" || mark === "[") depth++;
      else if (mark === "}" || mark === "]") depth = Math.max(0, depth - 1);
      if (!isBetween && (mark !== "}" || depth > 0)) continue;

      yield* add(chunk.slice(from, isBetween ? index : index + 1));
      from = index + 1;
      const text = buffer.take()?.trim();
      if (text) yield { text, number, place: place() };
      if (text !== "") number++;
    }
    yield* add(chunk.slice(from));
    escaped -= chunk.length;
  }

  const rest = buffer.take()?.trim();
  if (depth > 0 || isInArray) {
    throw new EreError(
      "input",
      `${place()}: not valid JSON: a bracket is never closed, so nothing from here on was read. Check that the file was not cut short.`,
    );
  }
  if (rest) yield { text: rest, number, place: place() };
}
