import type { EventDocument, Mention, Span } from "@erekit/ere-types";

/** A stretch of a passage. */
export interface Piece extends Span {
  readonly passage: EventDocument;
}

export const whole = (passage: EventDocument): Piece => ({ passage, start: 0, end: passage.text.length });

/** One document, with a paragraph break between its pieces. A mention's id becomes `PASSAGE/ID`. */
export function joinPassages(id: string, pieces: readonly Piece[]): EventDocument {
  const passages = [...new Set(pieces.map(({ passage }) => passage))];
  const mentions: Mention[] = [];
  let text = "";
  for (const { passage, start, end } of pieces) {
    if (text) text += "\n\n";
    const move = (span: Span): Span => ({
      start: span.start + text.length - start,
      end: span.end + text.length - start,
    });
    for (const mention of passage.mentions?.filter((one) => one.start >= start && one.start < end) ?? [])
      mentions.push({
        ...mention,
        id: `${passage.id}/${mention.id}`,
        ...move(mention),
        phrase: move(mention.phrase ?? mention),
      });
    text += passage.text.slice(start, end).trimEnd();
  }
  const renamed = <T>(
    pick: (passage: EventDocument, name: (id: string) => string) => readonly T[] | undefined,
  ): T[] => passages.flatMap((passage) => pick(passage, (own) => `${passage.id}/${own}`) ?? []);
  const { meta: _meta, problems: _problems, ...first } = passages[0] as EventDocument;
  return {
    ...first,
    ...{ id, text, mentions },
    relations: renamed(({ relations }, name) =>
      relations?.map(({ source, label, target }) => ({ source: name(source), label, target: name(target) })),
    ),
    clusters: renamed(({ clusters }, name) => clusters?.map((ids) => ids.map(name))),
    annotated: {
      tasks: [],
      ...first.annotated,
      pairs: {
        temporal: renamed(({ annotated }, name) =>
          annotated?.pairs?.temporal?.map(([a, b]) => [name(a), name(b)] as const),
        ),
      },
    },
  };
}
