const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?";
const STAMP = new RegExp(
  `\\b(?:\\d\\d?[:h]\\d\\d|\\d{4}-\\d\\d-\\d\\d|\\d\\d?[/.]\\d\\d?[/.]\\d\\d|\\d\\d? ${MONTH}|${MONTH} \\d)`,
  "i",
);
const HEAD_CHARACTERS = 32;

/**
 * How many words stand before a date or a clock time at the head of a text, if it has one there. It serves to keep an
 * entry in one piece, and reads no value.
 */
export function wordsBeforeStamp(text: string): number | undefined {
  const head = text.trimStart().slice(0, HEAD_CHARACTERS);
  const at = head.search(STAMP);
  return at < 0 ? undefined : head.slice(0, at).split(/\s+/).length - 1;
}

export const isStamped = (text: string): boolean => wordsBeforeStamp(text) !== undefined;
