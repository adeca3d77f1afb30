import type { EventDocument, Span } from "@erekit/ere-types";
import { sentenceStarts } from "../text/sentence-starts.ts";

export interface Position {
  readonly sent_id: number;
  readonly offset: readonly [number, number];
}

export interface Tokenized {
  readonly sentences: readonly string[];
  readonly tokens: readonly (readonly string[])[];
  /** The tokens that a mention covers; nothing if it is all white space. */
  positionOf(mention: Span & { readonly text: string }): Position | undefined;
}

const TOKEN = /[\p{L}\p{N}\p{M}]+|\S/gu;

/** Cuts a text into sentences and tokens, so that each mention is whole tokens of one sentence. */
export function tokenize(document: EventDocument): Tokenized {
  const { text, mentions = [] } = document;
  const isEdge = new Uint8Array(text.length + 1);
  const isInside = new Uint8Array(text.length + 1);
  for (const { start, end } of mentions) {
    isEdge[start] = isEdge[end] = 1;
    isInside.fill(1, start + 1, end);
  }
  const given = document.sentences?.map(({ start }) => start) ?? sentenceStarts(text);
  // Only starts are used, so that text between the given sentences is kept too.
  const starts = new Set([0, ...given.filter((start) => !isInside[start])]);
  const cuts = [...starts].sort((a, b) => a - b);

  const sentences: string[] = [];
  const tokens: string[][] = [];
  const tokenFrom = new Map<number, readonly [sentence: number, token: number]>();
  const tokenUpTo = new Map<number, number>();
  cuts.forEach((cut, index) => {
    const sentence = text.slice(cut, cuts[index + 1]);
    const words: string[] = [];
    for (const match of sentence.matchAll(TOKEN)) {
      let start = cut + match.index;
      const end = start + match[0].length;
      for (let at = start + 1; at <= end; at++) {
        if (at < end && !isEdge[at]) continue;
        tokenFrom.set(start, [tokens.length, words.length]);
        tokenUpTo.set(at, words.push(text.slice(start, at)));
        start = at;
      }
    }
    if (words.length === 0) return;
    sentences.push(sentence.trim());
    tokens.push(words);
  });

  return {
    sentences,
    tokens,
    positionOf({ start, end, text: words }) {
      const first = words.trim() ? tokenFrom.get(end - words.trimStart().length) : undefined;
      const last = tokenUpTo.get(start + words.trimEnd().length);
      return first && last ? { sent_id: first[0], offset: [first[1], last] } : undefined;
    },
  };
}
