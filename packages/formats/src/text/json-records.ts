import { EreError, type InputFile, type ReadContext } from "@erekit/ere-types";
import { lines } from "./files.js";

export interface RecordPlace {
  /** The line, or the position in an array; from 1. */
  readonly number: number;
  readonly place: string;
}

/** A first line that opens an array or an indented object: the file is then one JSON value. */
const opensValue = (line: string): boolean => /^(\[|\{$)/.test(line);

/** Whether the first record has a field, for recognising a format. */
export function firstRecordHas(head: string, field: string): boolean {
  const line =
    head
      .trimStart()
      .split(/[\r\n]/, 1)[0]
      ?.trim() ?? "";
  if (opensValue(line)) return head.includes(`"${field}"`);
  try {
    return Object.hasOwn(JSON.parse(line), field);
  } catch {
    return false;
  }
}

/** Converts each record of JSON Lines as it arrives. A JSON array or an indented object is read whole. */
export async function* jsonRecords<T>(
  file: InputFile,
  convert: (value: unknown, at: RecordPlace) => T,
  context: Pick<ReadContext, "reject">,
): AsyncIterable<T> {
  function* attempt<R>(work: () => R): Iterable<R> {
    try {
      yield work();
    } catch (error) {
      if (!(error instanceof EreError)) throw error;
      context.reject(error);
    }
  }

  let isOneValue: boolean | undefined;
  let whole = "";
  for await (const line of lines(file)) {
    // trim() also takes the byte-order marks that joining files leaves inside.
    const text = line.text.trim();
    if (text) isOneValue ??= opensValue(text);
    if (isOneValue !== false) whole += `${text}\n`;
    else if (text) yield* attempt(() => convert(parseJson(text, line.place), line));
  }
  if (!isOneValue) return;
  for (const [index, value] of [parseJson(whole, file.path)].flat().entries()) {
    yield* attempt(() => convert(value, { number: index + 1, place: `${file.path}, record ${index + 1}` }));
  }
}

function parseJson(text: string, place: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new EreError(
      "input",
      `${place}: not valid JSON (${(cause as Error).message}). Write one whole object a line, and check that the file was not cut short.`,
      { cause },
    );
  }
}
