import type {
  Edge,
  EventDocument,
  MentionKind,
  Pair,
  Problem,
  Scheme,
  Span,
  Status,
} from "@erekit/ere-types";

/** An event's `phrase`, `when` and `key`, as a tool shows them. */
export interface Details {
  /** The words, on one line. */
  readonly phrase?: string | undefined;
  readonly when?: string | undefined;
  readonly key?: true | undefined;
}

export interface Region extends Details {
  readonly id: string;
  readonly kind: MentionKind;
  /** In code points, as the tools count, and in text order. */
  readonly spans: readonly Span[];
  readonly status?: Status | undefined;
}

/** What an annotation tool draws over a text. */
export interface Markup {
  readonly regions: readonly Region[];
  readonly links: readonly Edge[];
  /** Regions that name one event. */
  readonly groups: readonly (readonly string[])[];
}

/** Travels beside the markup, with all that the tool cannot hold. */
export interface Original {
  /** Its mentions are in the order of `shown.regions`. */
  readonly document: EventDocument;
  readonly scheme: Scheme;
  readonly shown: Markup;
}

/** A stretch of text as a tool saved it, with any type. */
export interface SavedRegion extends Omit<Region, "kind"> {
  readonly type: string;
  /** The file or its configuration says that it is an event, whatever its type. */
  readonly isEvent?: boolean;
  /** The words that the tool says it covers. */
  readonly quote?: string | undefined;
  readonly place: string;
}

export interface SavedLink extends Edge {
  /** It has an arrow at both ends, or none. */
  readonly isMutual?: boolean;
  /** What the file calls its source and its target, where they have names of their own. */
  readonly roles?: Pair;
}

/** A tool's file, parsed but not yet understood. */
export interface Saved {
  readonly regions: readonly SavedRegion[];
  /** The label is empty if the annotator chose none. */
  readonly links: readonly SavedLink[];
  /** The labels that the annotator could choose from, if that is known. */
  readonly offered?: readonly string[];
  /** Set where only the causes that the wording states were marked: the pairs that were found to have none. */
  readonly notCausal?: readonly Pair[];
  readonly problems: readonly Problem[];
}

/** What came back, in the scheme's terms. */
export interface Returned extends Markup {
  /** Pairs that are linked somehow, so that they are no negatives. */
  readonly unclear: readonly Pair[];
  readonly problems: readonly Problem[];
}

export const keyOf = (...parts: readonly (string | number)[]): string => JSON.stringify(parts);
export const pairKey = ([a, b]: Pair): string => (a < b ? keyOf(a, b) : keyOf(b, a));
export const spansKey = (spans: readonly Span[]): string =>
  spans.map(({ start, end }) => `${start} ${end}`).join(";");
export const endsOf = ({ source, target }: Edge): Pair => [source, target];
export const extentOf = (spans: readonly Span[]): Span => ({
  start: spans[0]?.start ?? 0,
  end: spans.reduce((last, { end }) => Math.max(last, end), 0),
});
