import type { Mention, MentionKind, Span } from "@erekit/ere-types";
import { fill, type Wording } from "./wording.ts";

/** A mention as prompts name it. */
export interface Marked {
  readonly mention: Mention;
  /** `e0, e1, …` for events and `t0, t1, …` for times, in text order. */
  readonly alias: string;
  readonly reference: string;
}

export function nameMentions(text: string, mentions: readonly Mention[], wording: Wording): Marked[] {
  const counts = { event: 0, time: 0 };
  return mentions.map((mention) => {
    const alias = `${mention.kind === "event" ? "e" : "t"}${counts[mention.kind]++}`;
    const words = partsOf(mention).map((part) => text.slice(part.start, part.end));
    const trigger = defuse(words.join(" "))
      // A reference has no brackets, so it must hold nothing that an answer uses as syntax.
      .replace(/[,;:]|\b[et]\d+\b/gi, " ")
      .replace(/\s+/g, " ")
      .trim();
    return { mention, alias, reference: fill(wording.reference, { alias, trigger }).trim() };
  });
}

/** Inserts the marks. Nested and overlapping mentions repeat no word. */
export function markText(text: string, marked: readonly Marked[], wording: Wording): string {
  const insertions: { at: number; opens: number; other: number; mark: string }[] = [];
  for (const { mention, alias } of marked) {
    for (const { start, end } of partsOf(mention)) {
      insertions.push(
        { at: start, opens: 1, other: end, mark: fill(wording.markOpening, { alias }) },
        { at: end, opens: 0, other: start, mark: fill(wording.markClosing, { alias }) },
      );
    }
  }
  insertions.sort((a, b) => a.at - b.at || a.opens - b.opens || b.other - a.other);

  let result = "";
  let copied = 0;
  for (const { at, mark } of insertions) {
    result += defuse(text.slice(copied, at)) + mark;
    copied = at;
  }
  return result + defuse(text.slice(copied));
}

interface Run {
  first: string;
  last: string;
  next: number;
}

/** Runs of consecutive aliases, such as `e0-e6, e8`. The mentions are in text order. */
export function aliasRanges(marked: readonly Marked[]): string {
  const runs: Run[] = [];
  const latest: Partial<Record<MentionKind, Run>> = {};
  for (const { alias, mention } of marked) {
    const number = Number(alias.slice(1));
    let run = latest[mention.kind];
    if (run?.next !== number) {
      run = { first: alias, last: alias, next: number };
      runs.push(run);
      latest[mention.kind] = run;
    }
    run.last = alias;
    run.next++;
  }
  return runs.map(({ first, last }) => (first === last ? first : `${first}-${last}`)).join(", ");
}

function partsOf(mention: Mention): readonly Span[] {
  return mention.parts ?? [mention];
}

/**
 * Keeps a user's text text. Angle brackets spell our marks and models' control tokens,
 * `[INST]` opens a turn of Llama 2,
 * LLaMA-Factory replaces `{{idx}}`, and its JSON reader refuses half a surrogate pair.
 */
export function defuse(text: string): string {
  if (!/[<>[{\uD800-\uDFFF]/.test(text)) return text;
  return text
    .replaceAll("<", "‹")
    .replaceAll(">", "›")
    .replace(/\[(?=\/?INST\])/g, "[ ")
    .replace(/\{(?=\{)/g, "{ ")
    .replace(/\p{Surrogate}/gu, "\uFFFD");
}
