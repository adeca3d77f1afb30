import { type EventDocument, eventNamer, type Mention, type Span } from "@erekit/ere-types";
import { overlaps } from "./support.ts";

/** Its span is the head of the event that it asks about, in code points. */
export interface Question extends Span {
  readonly passage: string;
  readonly question: string;
}

/** All the mentions of the event that a question asks about. */
export function goldEvent(
  { text, mentions = [], clusters = [] }: EventDocument,
  question: Question,
): Mention[] {
  const [start = 0, end = 0] = [question.start, question.end].map(
    (at) => [...text].slice(0, at).join("").length,
  );
  const eventOf = eventNamer(clusters);
  const head = mentions.find((mention) => overlaps(mention, { start, end })) as Mention;
  return mentions.filter(({ id }) => eventOf(id) === eventOf(head.id));
}
