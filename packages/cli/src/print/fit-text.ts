import type { Clause } from "@erekit/extract";
import stringWidth from "string-width";

export const WIDTH = 80;

export const section = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [title, ...lines] : [];

/** The sections that have lines, each followed by an empty line. */
export const joinSections = (sections: readonly (readonly string[])[]): string =>
  sections.map((lines) => (lines.length > 0 ? `${lines.join("\n")}\n\n` : "")).join("");

/** A document's control characters must not drive the terminal, nor turn the line around. */
export const printable = (text: string): string =>
  text.replace(/[\s\p{Cc}]+/gu, " ").replace(/\p{Bidi_Control}/gu, "");

/** Columns at a terminal. */
export const widthOf = (text: string): number => (/^[ -~]*$/.test(text) ? text.length : stringWidth(text));

export const widest = (texts: readonly string[]): number =>
  texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);

export const pad = (text: string, width: number): string =>
  text + " ".repeat(Math.max(0, width - widthOf(text)));

/** Printable, and cut with an ellipsis if it is wider than `width`. */
export function fit(text: string, width: number): string {
  const whole = printable(text);
  if (widthOf(whole) <= width) return whole;
  let kept = "";
  for (const character of whole) {
    if (widthOf(kept + character) >= width) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

/** A cut after one of these would leave it hanging. */
const LEADS_ON = /^ ?(?:an?|the|of|in|on|at|to|by|for|from|with|as|its|his|her|their|had|was)$/i;

/** The trigger in brackets, with as many whole words on either side as there is room for. `mark` shows a cut. */
export function fitClause(clause: Clause, width: number, mark = "…"): string {
  const before: string[] = printable(clause.before).match(/\S+ ?| /g) ?? [];
  const after: string[] = printable(clause.after).match(/ ?\S+/g) ?? [];
  const trigger = `[${fit(clause.trigger, width - 4)}]`;
  let [lead, tail] = ["", ""];
  const line = (): string => lead + before.join("") + trigger + after.join("") + tail;
  while (widthOf(line()) > width && before.length + after.length > 0) {
    if (before.length > after.length) {
      before.shift();
      lead = mark;
    } else {
      do after.pop();
      while (LEADS_ON.test(after.at(-1) ?? ""));
      tail = mark;
    }
  }
  return line();
}

/** Lines of whole words. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of printable(text).trim().split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(fit(word, width));
  }
  return lines;
}
