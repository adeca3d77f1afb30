import { type Edge, lettersOf, type Problem } from "@erekit/ere-types";

export interface ParseOptions {
  readonly labels: readonly string[];
  /** From each alias that may be named, such as `e7`, to its mention's id. */
  readonly aliases: ReadonlyMap<string, string>;
}

export const ALIAS = /\b[et]\d+\b/gi;
const BRACKETED = /<\s*([et]\d+)\b[^<>\n]*>|<[^<>\n]*?\b([et]\d+)\s*>/gi;
export const NOTHING = ["", "none"];

/** Triggers go first, since one may hold any separator. */
export function withoutTriggers(text: string): string {
  return text.replace(BRACKETED, (_, first?: string, last?: string) => ` ${first ?? last} `).trimEnd();
}

export function unreadable(text: string): Problem {
  return { code: "unreadable-answer", message: `${quote(text)} answers nothing`, failed: true };
}

export function unknownLabel(written: string, labels: readonly string[]): Problem {
  return { code: "unknown-label", message: `"${written}" is not one of ${labels.join(", ")}` };
}

/** Takes `a cause b cause c` and `a causes b, b causes c` alike. */
export function readChain(
  written: string,
  labels: readonly string[],
  aliases: ReadonlyMap<string, string>,
): Edge[] | undefined {
  const ids = (written.match(ALIAS) ?? []).map((alias) => aliases.get(alias.toLowerCase()));
  const between = written.split(ALIAS).slice(1);
  const chain: Edge[] = [];
  for (const [index, target] of ids.slice(1).entries()) {
    const source = ids[index];
    if (source === undefined || target === undefined) return undefined;
    if (source === target) continue;
    // One label may hold another, as IBEFORE holds BEFORE.
    const [label] = labels
      .filter((name) => lettersOf(between[index] ?? "").includes(lettersOf(name)))
      .sort((a, b) => b.length - a.length);
    if (label === undefined) return undefined;
    chain.push({ source, label, target });
  }
  return chain.length > 0 ? chain : undefined;
}

export function quote(text: string): string {
  const trimmed = text.trim();
  return JSON.stringify(trimmed.length > 80 ? `${trimmed.slice(0, 80)}…` : trimmed);
}
