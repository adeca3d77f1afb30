import type { EventDocument, Mention, Problem, Relation, Span } from "./document.ts";
import type { Task } from "./scheme.ts";

/** All that a model may see of a document or of one window. It has no room for gold. */
export interface Passage {
  /** The document's id; for a window, followed by where the window starts. */
  readonly id: string;
  /** Where its text starts in the document's. */
  readonly offset: number;
  readonly text: string;
  /** In text order, with offsets into this passage's text. */
  readonly mentions: readonly Mention[];
  /** The only mentions worth pairing with one, by id. Default: all. */
  readonly shortlist?: ((task: Task, mention: string) => ReadonlySet<string>) | undefined;
}

export interface Links {
  /** Directed claims, before any threshold. One without a confidence is simply asserted. */
  readonly pairs: readonly Relation[];
  readonly problems: readonly Problem[];
}

/** Anything that scores pairs of mentions: a classifier, or a method joined to a language model. */
export interface Linker {
  fits(passage: Passage): boolean;
  link(passage: Passage, tasks: readonly Task[]): Promise<Links>;
  /** Has the model give its own rationales for a graph that was made from its pairs. */
  explain?(
    passage: Passage,
    tasks: readonly Task[],
    graph: Pick<EventDocument, "relations" | "clusters">,
  ): Promise<Links>;
}

/** Finds a text's mentions, in text order, and its sentences. */
export type Tagger = (text: string) => Promise<{ mentions: readonly Mention[]; sentences: readonly Span[] }>;
