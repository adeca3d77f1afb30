import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { EventDocument, Mention, Span } from "@erekit/ere-types";
import { readFieldPassage } from "@erekit/formats";
import { extractAll } from "erekit";
import lemmatize from "wink-lemmatizer";
import { dataPath } from "../harness/paths.ts";

export const readLines = <Row>(path: string): Row[] =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const readLabels = <Row>(name: string): Row[] => readLines(join(import.meta.dirname, "labels", name));

export const fieldPassages = (split: string): EventDocument[] =>
  readLines(dataPath("field", `${split}.jsonl`)).map((row) => readFieldPassage(row, split));

/** Extraction is cached, so a second run with the same model only answers. */
export const extracted = (
  documents: readonly Partial<EventDocument>[],
  model: string,
): Promise<EventDocument[]> => Array.fromAsync(extractAll(documents as EventDocument[], { model }));

export const percent = (share: number): string => (100 * share).toFixed(1);

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

export const mentionOf = (graph: EventDocument | undefined, id: string): Mention =>
  graph?.mentions?.find((mention) => mention.id === id) as Mention;

/** A document from sentences of tokens, with a mention for each list of token indexes. */
export function fromTokens(
  id: string,
  sentences: readonly (readonly string[])[],
  marked: readonly { readonly id: string; readonly sentence: number; readonly tokens: readonly number[] }[],
): EventDocument {
  let text = "";
  const spans = sentences.map((tokens) => {
    const own = tokens.map((token, at) => {
      if (at > 0 && !/^(?:[.,;:!?)%]|''|['’]s|n't)$/.test(token)) text += " ";
      text += token;
      return { start: text.length - token.length, end: text.length };
    });
    text += "\n\n";
    return own;
  });
  const mentions = marked.map(({ id, sentence, tokens }): Mention => {
    const [start = 0, end = 0] = [
      spans[sentence]?.[Math.min(...tokens)]?.start,
      spans[sentence]?.[Math.max(...tokens)]?.end,
    ];
    return { id, kind: "event", start, end, text: text.slice(start, end) };
  });
  return { version: 1, id, text, mentions };
}

/** The lemma of a trigger's last word that is no particle. */
export function lemmaOf({ text }: Mention): string {
  const words = text.toLowerCase().split(" ");
  const head =
    words.findLast((word) => !/^(?:up|out|in|into|on|off|down|over|to|of|for)$/.test(word)) ?? text;
  return lemmatize.verb(lemmatize.noun(head));
}
