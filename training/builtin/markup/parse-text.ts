import type { Mention } from "@erekit/ere-types";

export interface ParsedText {
  readonly text: string;
  readonly mentions: readonly Mention[];
  readonly faults: readonly string[];
}

const BRACKETS = /(\[[^[\]]*\])/;
const MARK = /^\[([^|\s](?:[^|]*[^|\s])?)\|(t\d+|\d+)(?:\|(negated|hypothetical))?\]$/;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

export const mentionId = (written: string): string => (/^\d+$/.test(written) ? `e${written}` : written);

/** Takes the marks out of a text, and keeps where they were. */
export function parseText(marked: string): ParsedText {
  const mentions: Mention[] = [];
  const faults: string[] = [];
  let text = "";
  for (const piece of marked.split(BRACKETS)) {
    const [, words, written, status] = MARK.exec(piece) ?? [];
    if (words === undefined || written === undefined) {
      const stray = /.{0,25}[[\]|].{0,25}/.exec(piece);
      if (stray) faults.push(`"${stray[0]}" is not [words|3], [words|3|status] or [words|t1]`);
      text += piece;
      continue;
    }
    const id = mentionId(written);
    const kind = id.startsWith("t") ? "time" : "event";
    if (mentions.some((mention) => mention.id === id)) faults.push(`${piece} repeats an id`);
    if (kind === "time" && status) faults.push(`${piece} is a time, which has no status`);
    const span = { start: text.length, end: text.length + words.length };
    const hasStatus = status === "negated" || status === "hypothetical";
    mentions.push({ id, kind, ...span, text: words, ...(hasStatus && { status }) });
    text += words;
  }
  for (const { start, end, text: words } of mentions) {
    if (WORD_CHARACTER.test(text.charAt(start - 1) + text.charAt(end))) {
      faults.push(`the mark on "${words}" cuts a word`);
    }
  }
  return { text, mentions, faults };
}
