import { EreError, type InputFile, LIMITS, type ReadContext } from "@erekit/ere-types";
import { attempt } from "./attempt.ts";
import { checkDecoded, startOf } from "./files.ts";
import { jsonValues } from "./json-values.ts";
import { uncheckedLines } from "./lines.ts";

export interface RecordPlace {
  /** The line, or the position in an array; from 1. */
  readonly number: number;
  readonly place: string;
}

/** An array, or an object that goes on past its first line. */
const SPANS_LINES = /^(?:\[|\{\s*[\r\n]|\{[^\r\n]*,[ \t]*[\r\n]\s*")/;

/** The first record's field names, for recognising a format. Unless it is one whole line, all the names in `head`. */
export function firstFields(head: string): string[] {
  try {
    if (!SPANS_LINES.test(head)) return Object.keys(JSON.parse(head.split(/[\r\n]/, 1)[0] ?? ""));
  } catch {
    if (!head.startsWith("{")) return [];
  }
  return Array.from(head.matchAll(/"(\w+)"\s*:/g), ([, name = ""]) => name);
}

/** Converts each record of JSON Lines, of a JSON array or of indented objects, as it arrives. */
export async function* jsonRecords<T>(
  file: InputFile,
  convert: (value: unknown, at: RecordPlace) => T,
  context: Pick<ReadContext, "reject">,
): AsyncIterable<T> {
  const start = await startOf(file, ({ length }) => length >= 2000);
  for await (const record of (SPANS_LINES.test(start) ? jsonValues : uncheckedLines)(
    file,
    hasOverlongString,
  )) {
    // trim() also takes the byte-order marks that joining files leaves inside.
    const text = record.text.trim();
    if (record.fault) context.reject(record.fault);
    else if (text) yield* attempt(() => convert(parseJson(text, record.place), record), context);
  }
}

/** A record may be long for its relations alone, which have no limit. */
const hasOverlongString = (start: string): boolean =>
  start
    .replace(/\\(?:u....|.)/g, "_")
    .split('"')
    .some(({ length }) => length > LIMITS.characters);

const MAY_HOLD_ODD_NUMBER = /[:,[]\s*(?:-?\d{16,}|NaN)\s*[,}\]]/;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*|NaN/g;

/** JSON.parse would round a long id, and refuses the NaN that Python writes for an empty cell. */
function mendNumber(token: string): string {
  if (token === "NaN") return "null";
  return /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;
}

export function parseJson(text: string, place: string): unknown {
  checkDecoded(text, place);
  try {
    return JSON.parse(MAY_HOLD_ODD_NUMBER.test(text) ? text.replace(TOKEN, mendNumber) : text);
  } catch (cause) {
    throw new EreError(
      "input",
      `${place}: not valid JSON (${(cause as Error).message}). Write one whole object a line, and check that the file was not cut short.`,
      { cause },
    );
  }
}
