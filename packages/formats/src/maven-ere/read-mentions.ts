import { byPosition, checkLimits, type Mention, type Problem, type Span } from "@erekit/ere-types";
import { alignTokens } from "./align-tokens.ts";
import type { MavenRecord } from "./record.ts";

export interface MavenMentions {
  readonly text: string;
  readonly sentences: readonly Span[];
  /** In text order, so that the labelled and unlabelled shapes of a document give the same list. */
  readonly mentions: readonly Mention[];
  /** Event and time types, for `meta`: each mention's type, and each type's number. */
  readonly types: { readonly types?: Record<string, string>; readonly typeIds?: Record<string, number> };
  readonly problems: readonly Problem[];
}

/** Builds the text from `sentences`, and turns token ranges into offsets in it. */
export function readMentions(record: MavenRecord, place: string): MavenMentions {
  const triggers =
    record.events?.flatMap(({ type, type_id, mention }) =>
      mention.map((one) => ({ ...one, type, type_id })),
    ) ??
    record.event_mentions ??
    [];
  const marks = [
    ...triggers.map((mark) => ({ mark, kind: "event" as const, words: mark.trigger_word })),
    ...(record.TIMEX ?? []).map((mark) => ({ mark, kind: "time" as const, words: mark.mention })),
  ];
  const text = record.sentences.join(" ");
  checkLimits({ characters: text.length, mentions: marks.length }, place);

  let next = 0;
  const sentences = record.sentences.map(({ length }): Span => {
    const start = next;
    next += length + 1;
    return { start, end: start + length };
  });

  const aligned: (Span | undefined)[][] = [];
  const problems: Problem[] = [];
  const placed = marks.flatMap(({ mark, kind, words }) => {
    const {
      id,
      sent_id: index,
      offset: [from, to],
    } = mark;
    const tokens = record.tokens[index] ?? [];
    const spans = aligned[index] ?? alignTokens(record.sentences[index] ?? "", tokens);
    aligned[index] = spans;
    const [sentence, first, last] = [sentences[index], spans[from], spans[to - 1]];
    if (!sentence || !first || !last || from >= to) {
      const message = `Skipped mention ${id}: sentence ${index} has no tokens ${from} to ${to}.`;
      problems.push({ code: "misplaced-mention", message });
      return [];
    }
    const [start, end] = [sentence.start + first.start, sentence.start + last.end];
    const mention: Mention = { id, kind, start, end, text: text.slice(start, end) };
    if (words && !sameWords(words, mention.text) && !sameWords(words, tokens.slice(from, to).join(""))) {
      const message = `Mention ${id} says "${words}", but its offset points at "${mention.text}". The offset was followed.`;
      problems.push({ code: "trigger-mismatch", message });
    }
    return [{ mention, mark }];
  });
  placed.sort((a, b) => byPosition(a.mention, b.mention));

  const typed = placed.map(({ mark }) => mark).filter(({ type }) => type && type !== "Unknown");
  const numbered = typed.filter(({ type_id }) => type_id !== undefined);
  const types =
    typed.length === 0
      ? {}
      : {
          types: Object.fromEntries(typed.map(({ id, type }) => [id, type as string])),
          typeIds: Object.fromEntries(numbered.map(({ type, type_id }) => [type, type_id])),
        };
  return { text, sentences, mentions: placed.map(({ mention }) => mention), types, problems };
}

const squash = (words: string): string => words.replace(/\s/g, "").toLowerCase();
const sameWords = (a: string, b: string): boolean => a === b || squash(a) === squash(b);
