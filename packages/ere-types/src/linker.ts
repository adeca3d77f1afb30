import type { EventDocument, Mention, Problem, Relation, Span } from "./document.ts";
import type { Task } from "./scheme.ts";

/** All that a model may see of a document or of one window. It has no room for gold. */
export interface Passage {
  /** The document's id; for a window, followed by where the window starts. */
  readonly id: string;
  /** Where its text starts in the document's. */
  readonly offset: number;
  readonly text: string;
  /** When the document was written. */
  readonly date?: string | undefined;
  /** In text order, with offsets into this passage's text. */
  readonly mentions: readonly Mention[];
  /** The only mentions worth pairing with one, by id. Default: all. */
  readonly shortlist?: ((task: Task, mention: string) => ReadonlySet<string>) | undefined;
}

/** A time at which an event may have started, or on whose day it did. */
export interface TimeChoice {
  /** A time mention's id. */
  readonly time: string;
  readonly dayOnly: boolean;
  readonly confidence: number;
}

/** What a model says of one event mention, from which its `when` and `key` are decided. */
export interface EventDetails {
  readonly mention: string;
  /** Rival choices. What their confidences leave of 1 is for "the text does not date it". */
  readonly times?: readonly TimeChoice[];
  /** The probability that a short summary keeps it. */
  readonly salience?: number;
}

export interface Links {
  /** Directed claims, before any threshold. One without a confidence is simply asserted. */
  readonly pairs: readonly Relation[];
  /** From a model that finds events as it links them: those of its pairs, with offsets into the document. */
  readonly mentions?: readonly Mention[] | undefined;
  readonly details?: readonly EventDetails[] | undefined;
  /** For each task in which not every pair was scored, the stretches of the text in which every pair was. */
  readonly windows?: Readonly<Record<string, readonly Span[]>> | undefined;
  readonly problems: readonly Problem[];
}

export interface LinkOptions {
  /** Once it is aborted, the result is not wanted. */
  readonly signal?: AbortSignal | undefined;
  /** By task, the least probability of a pair that is worth returning. A linker may ignore it. */
  readonly floors?: Readonly<Record<string, number>> | undefined;
}

/** Anything that scores pairs of mentions: a classifier, or a method joined to a language model. */
export interface Linker {
  fits(passage: Passage): boolean;
  link(passage: Passage, tasks: readonly Task[], options?: LinkOptions): Promise<Links>;
  /** Has the model give its own rationales for a graph that was made from its pairs. */
  explain?(
    passage: Passage,
    tasks: readonly Task[],
    graph: Pick<EventDocument, "relations" | "clusters">,
    options?: LinkOptions,
  ): Promise<Links>;
}

/** Finds a text's mentions, in text order, and its sentences. */
export type Tagger = (text: string) => Promise<{ mentions: readonly Mention[]; sentences: readonly Span[] }>;
