// What the writer of a page and its script in the browser agree on.
import type { EventDocument, Mention, Relation, Scheme } from "@erekit/ere-types";
import type { RecurringCause, Summary, TimelineEvent } from "@erekit/questions";
import type { Judged, ScoreTable, Verdict } from "@erekit/scoring";

/** What the list shows and searches of a document. All entries are read when the page opens. */
export interface Entry extends Pick<EventDocument, "id" | "text" | "date" | "meta"> {
  readonly scheme: string;
  readonly events: number;
  /** The messages of work that is missing. */
  readonly failures: readonly string[];
  readonly verdicts?: Readonly<Record<Verdict, number>>;
}

/** The rest of a document, which is unpacked when it is shown. */
export interface Graph extends Pick<EventDocument, "sentences" | "clusters" | "problems"> {
  readonly mentions: readonly Judged<Mention>[];
  readonly relations: readonly Judged<Relation>[];
  /** Those that it labels or attempted. */
  readonly tasks: readonly string[];
  /** The short answer. A page against gold has none. */
  readonly summary?: Pick<Summary, "events" | "chain">;
  /** By task, against gold. */
  readonly f1?: Readonly<Record<string, number>>;
}

export interface Scores {
  readonly facts: readonly (readonly [name: string, value: string])[];
  readonly f1: Readonly<Record<string, number>>;
  readonly tables: readonly ScoreTable[];
  readonly caveats: readonly string[];
}

/** The answers over all the documents. Ids may repeat, so a source's `document` is its index among the entries. */
export interface Across {
  /** Of the merged timeline, the key events and those that several documents report. */
  readonly events: readonly TimelineEvent[];
  /** How many events that timeline has in all. */
  readonly total: number;
  readonly causes: readonly RecurringCause[];
}

/** Each is a data block of the page, with its key for `data-kind`. Entries and graphs are in one order. */
export interface Blocks {
  readonly scheme: Scheme;
  readonly entry: Entry;
  /** From `packGraph`. */
  readonly graph: string;
  readonly scores: Scores;
  /** An `Across` from `pack`, or null if working it out failed. */
  readonly across: string | null;
}
