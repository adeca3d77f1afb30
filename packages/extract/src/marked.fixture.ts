import type { EventDocument, Mention, Relation, Status } from "@erekit/ere-types";

/** From "It [rained|a] on [Monday|t1]. No [flood|b|negated]." Ids that start with t are times. */
export function marked(markup: string, fields: Partial<EventDocument> = {}): EventDocument {
  const mentions: Mention[] = [];
  let text = "";
  for (const [index, piece] of markup.split(/[[\]]/).entries()) {
    const [words = "", id = `t${mentions.length + 1}`, status] = index % 2 ? piece.split("|") : [piece];
    if (index % 2) {
      const span = { start: text.length, end: text.length + words.length };
      const kind = id.startsWith("t") ? "time" : "event";
      mentions.push({ id, kind, ...span, text: words, ...(status && { status: status as Status }) });
    }
    text += words;
  }
  return { version: 1, id: "d", text, mentions, ...fields };
}

/** From "a BEFORE b 0.9"; the confidence may be left out. */
export const edges = (...written: string[]): Relation[] =>
  written.map((one) => {
    const [source = "", label = "", target = "", confidence] = one.split(" ");
    return { source, label, target, ...(confidence && { confidence: Number(confidence) }) };
  });

export const shown = (relations: readonly Relation[] = []): string[] =>
  relations.map(({ source, label, target }) => `${source} ${label} ${target}`);
