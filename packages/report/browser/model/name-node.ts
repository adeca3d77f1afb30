import type { EventDocument, Mention } from "@erekit/ere-types";
import type { Clause, EventView } from "@erekit/extract";
import { formatWhen, nameEvent } from "@erekit/questions";

export interface Naming {
  /** Its clause is the phrase that the model found, and names it. */
  readonly isPhrased?: boolean;
  /** When it happened, for a person. */
  readonly date?: string | undefined;
}

/** Names and dates an event as the short answer does. */
export function nameNode<View extends EventView>(event: View, document: EventDocument): View & Naming {
  const { mention } = nameEvent(document, event);
  const phrase = phraseOf(event.mentions.find(({ id }) => id === mention) as Mention, document.text);
  const date = event.when ? formatWhen(event.when) : event.time?.text;
  return { ...event, clause: phrase ?? event.clause, isPhrased: phrase !== undefined, date };
}

export function phraseOf({ start, end, phrase }: Mention, text: string): Clause | undefined {
  const words = (from: number, to: number): string => text.slice(from, to).replace(/\s+/g, " ");
  return (
    phrase && {
      before: words(phrase.start, start),
      trigger: words(start, end),
      after: words(end, phrase.end),
    }
  );
}
