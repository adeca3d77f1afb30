import { type EventDocument, eventNamer, type Mention, type Span } from "@erekit/ere-types";
import { countWords } from "../summarize.ts";

const passageOf = (id: string): string => id.slice(0, id.indexOf("/"));

/** Of joined passages, only the gold links from a cause that the first passage lacks to an effect's mention there. */
export function linksBack(document: EventDocument): EventDocument {
  const { mentions = [], relations = [], clusters = [] } = document;
  const eventOf = eventNamer(clusters);
  const isInFirst = (id: string): boolean => passageOf(eventOf(id)) === passageOf(mentions[0]?.id ?? "");
  const links = relations
    .filter(
      ({ source, label, target }) =>
        /CAUSE|PRECONDITION/.test(label) && !isInFirst(source) && isInFirst(target),
    )
    .map(({ source, label, target }) => ({ source: eventOf(source), label, target: eventOf(target) }));
  const ends = new Set(links.flatMap(({ source, target }) => [source, target]));
  return {
    ...document,
    mentions: mentions.filter(({ id }) => ends.has(id)),
    relations: links,
    clusters: [],
    annotated: { tasks: ["causal"] },
  };
}

/** The document, with unrelated texts after its first passage until it has so many words. */
export function stretch(document: EventDocument, fillers: readonly string[], words: number): EventDocument {
  const { text, mentions = [] } = document;
  const second = mentions.find(({ id }) => passageOf(id) !== passageOf(mentions[0]?.id ?? ""));
  const at = text.lastIndexOf("\n\n", second?.start);
  let filler = "";
  for (const more of fillers) if (countWords(text + filler) < words) filler += `\n\n${more}`;
  const move = (span: Span): Span =>
    span.start < at
      ? { start: span.start, end: span.end }
      : { start: span.start + filler.length, end: span.end + filler.length };
  return {
    ...document,
    text: text.slice(0, at) + filler + text.slice(at),
    mentions: mentions.map(
      (mention): Mention => ({ ...mention, ...move(mention), phrase: move(mention.phrase ?? mention) }),
    ),
  };
}
