import type { Line } from "./read-lines.ts";

const LAST_WORD = /(?<!\p{L})(\p{L}+)[-‐]$/u;
const FIRST_WORD = /^\p{Ll}+/u;

/**
 * Makes a function that joins a paragraph's lines. A hyphen at a line's end stays or goes as the document spells that
 * word elsewhere, and failing that, as most of its other such hyphens do.
 */
export function createLineJoiner(all: readonly Line[]): (lines: readonly Line[]) => string {
  const words = new Set(all.flatMap(({ text }) => text.toLowerCase().match(/\p{L}+(?:-\p{L}+)?/gu) ?? []));

  /** 1 for a word that was broken, -1 for one with a hyphen of its own, and 0 if nothing tells. */
  function evidence(line: string, next: string): number | undefined {
    const [start, end] = [LAST_WORD.exec(line)?.[1]?.toLowerCase(), FIRST_WORD.exec(next)?.[0]];
    return start && end ? Number(words.has(start + end)) - Number(words.has(`${start}-${end}`)) : undefined;
  }
  const habit = all.reduce((sum, { text }, at) => sum + (evidence(text, all[at + 1]?.text ?? "") ?? 0), 0);

  return (lines) =>
    lines
      .map(({ text }, at) => {
        const next = lines[at + 1]?.text;
        if (next === undefined) return text;
        const broken = evidence(text, next);
        if (broken !== undefined && (broken || habit) > 0) return text.slice(0, -1);
        return /\S[-‐]$/.test(text) ? text : `${text} `;
      })
      .join("");
}
