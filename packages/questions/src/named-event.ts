import type { Status } from "@erekit/ere-types";

/** An event as a person names it, with the place that tells of it. Its text is the user's, unescaped, on one line. */
export interface NamedEvent {
  /** The document's id. */
  readonly document: string;
  /** The id of the mention that names it best. */
  readonly mention: string;
  /** The mention's phrase or, in a graph without phrases, the words around its trigger. */
  readonly phrase: string;
  /** When it happened, written as a time's value. */
  readonly when?: string;
  readonly status?: Status;
  /** The sentence that holds the mention. */
  readonly quotation: string;
}

/** One event of a chain that runs from cause to effect. */
export interface ChainStep extends NamedEvent {
  /** The label of the link from the step before. The first step has none. */
  readonly label?: string;
  /** That link's confidence, if it has one. */
  readonly confidence?: number;
}
