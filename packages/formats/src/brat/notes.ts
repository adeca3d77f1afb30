import type { Details } from "../markup/markup.ts";

/** brat has no field for free text but a mention's note. */
export function writeNote({ when, phrase }: Details): string {
  return [when && `when: ${when}`, phrase && `phrase: ${phrase}`].filter(Boolean).join(" | ");
}

const WHEN_FIRST = /^when ?:(?<when>.*?)(?:[ |;,]+phrase ?:(?<phrase>.*))?$/is;
const PHRASE_FIRST = /^phrase ?:(?<phrase>.*?)(?:[|;] ?when ?:(?<when>.*))?$/is;

/** Nothing, for a note that says something else. */
export function readNote(note: string): Details | undefined {
  const found = (WHEN_FIRST.exec(note) ?? PHRASE_FIRST.exec(note))?.groups;
  return found && { when: found.when, phrase: found.phrase };
}
