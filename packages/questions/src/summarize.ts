import type { EventDocument, Problem, Scheme } from "@erekit/ere-types";
import { type Chain, chainsTo } from "./chains-to.ts";
import type { ChainStep, NamedEvent } from "./named-event.ts";
import { type ReadEvent, readEvents } from "./read-events.ts";

/** What a reader wants first of one document. */
export interface Summary {
  /** The document's id. */
  readonly document: string;
  /** The key events, earliest first, and then those that did not happen. */
  readonly events: readonly NamedEvent[];
  /** From the root cause to the outcome. It is empty if no cause is known. */
  readonly chain: readonly ChainStep[];
  /** How many events the document has in all. */
  readonly total: number;
  /** Work that failed, whose events and links are missing. */
  readonly failures: readonly Problem[];
}

export interface SummarizeOptions {
  /** Default: the one that the document names. */
  readonly scheme?: Scheme | undefined;
}

/** The short answer: a graph's key events, and its main causal chain. It needs no model. */
export function summarize(document: EventDocument, { scheme }: SummarizeOptions = {}): Summary {
  return summarizeEvents(document, readEvents(document, scheme));
}

export function summarizeEvents(document: EventDocument, events: readonly ReadEvent[]): Summary {
  const keys = events.filter(({ key }) => key);
  const outcomes = keys.some(({ causes }) => causes.length > 0) ? keys : events;
  let best: Chain | undefined;
  for (const outcome of outcomes)
    for (const chain of chainsTo(outcome)) if (!best || worthOf(chain) > worthOf(best)) best = chain;
  return {
    document: document.id,
    events: keys.map(({ named }) => named),
    chain: best?.steps ?? [],
    total: events.length,
    failures: document.problems?.filter(({ failed }) => failed) ?? [],
  };
}

/** A chain is worth the key events that it joins, less its doubt. A plan or a fear is no root cause and no outcome. */
function worthOf({ events, probability, isFromRoot }: Chain): number {
  const keys = events.filter(({ key }) => key).length;
  const supposed = events.filter(({ named }) => named.status === "hypothetical").length;
  return keys - supposed + Math.log(probability) / 2 + (isFromRoot ? 0.3 : 0);
}
