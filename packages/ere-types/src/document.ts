/** A half-open range of UTF-16 units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export type MentionKind = "event" | "time";

/** Why an event is not among those that happened. */
export type Status = "negated" | "hypothetical";

export interface Mention extends Span {
  readonly id: string;
  readonly kind: MentionKind;
  /** Always `document.text.slice(start, end)`. */
  readonly text: string;
  /** The pieces of a discontinuous trigger. */
  readonly parts?: readonly Span[];
  /** A time expression's resolved value, as TimeML writes it. */
  readonly value?: string;
  readonly status?: Status;
  /** A few words around an event's trigger that say who or what: "a seal had cracked". */
  readonly phrase?: Span;
  /** When an event started, written as a time's value. Only where the text tells or plainly implies it. */
  readonly when?: string;
  /** One of the few events that a short summary keeps. */
  readonly key?: true;
}

/** Reads "source LABEL target". */
export interface Edge {
  readonly source: string;
  readonly label: string;
  readonly target: string;
}

export interface Rationale {
  readonly chain?: readonly Edge[];
  readonly coreference?: readonly string[];
  readonly text?: string;
  readonly verified: boolean;
}

export interface Relation<Label extends string = string> extends Edge {
  readonly label: Label;
  readonly confidence?: number;
  readonly rationale?: Rationale;
}

/** Two mention ids, in either order. */
export type Pair = readonly [string, string];

/** What was labelled. Outside it, a missing relation or mention is unknown, not negative. */
export interface Annotated {
  readonly tasks: readonly string[];
  /** The kinds of mention that were marked exhaustively. Default: those that occur. */
  readonly kinds?: readonly MentionKind[];
  /** The statuses that were marked wherever they hold. Default: those that occur. */
  readonly statuses?: readonly Status[];
  /** The stretches of text in which mentions were marked. Default: all of it. */
  readonly spans?: readonly Span[];
  /** By task, the only pairs that were judged. Default: every pair. */
  readonly pairs?: Readonly<Record<string, readonly Pair[]>>;
  /** By task, stretches of text in which every pair was judged as well, so that `pairs` need not list those. */
  readonly windows?: Readonly<Record<string, readonly Span[]>>;
  /** By task, pairs whose label is not known. */
  readonly unknownPairs?: Readonly<Record<string, readonly Pair[]>>;
}

/** Something that failed or was skipped. */
export interface Problem {
  /** Stable and kebab-case, for counting. */
  readonly code: string;
  readonly message: string;
  /** Set when work is missing from the result, so that it must not be read as "no relation". */
  readonly failed?: true;
}

/** The code of the problem that a prediction carries when its model was trained on its text. */
export const TRAINED_ON = "trained-on";

/** The code of the problem that counts the scored relations which repair dropped. It is routine, and no warning. */
export const REPAIRED = "repaired";

/** The problems that a user should hear of. */
export const faultsOf = ({ problems = [] }: Pick<EventDocument, "problems">): Problem[] =>
  problems.filter(({ code }) => code !== REPAIRED);

/** Input, gold and prediction alike. */
export interface EventDocument {
  readonly version: 1;
  readonly id: string;
  readonly text: string;
  readonly scheme?: string;
  readonly date?: string;
  readonly sentences?: readonly Span[];
  readonly mentions?: readonly Mention[];
  readonly relations?: readonly Relation[];
  readonly clusters?: readonly (readonly string[])[];
  readonly annotated?: Annotated;
  readonly problems?: readonly Problem[];
  readonly meta?: Readonly<Record<string, unknown>>;
}

/** What extraction gives: a document that has its mentions, relations and clusters. */
export interface EventGraph<Label extends string = string> extends EventDocument {
  readonly mentions: readonly Mention[];
  readonly relations: readonly Relation<Label>[];
  readonly clusters: readonly (readonly string[])[];
}

/** A document as a caller writes it. Of a mention, only the id and offsets are needed. */
export interface DocumentInput extends Partial<Omit<EventDocument, "mentions">> {
  readonly text: string;
  readonly mentions?: readonly (Pick<Mention, "id" | "start" | "end"> & Partial<Mention>)[];
}

export const LIMITS = { characters: 2_000_000, mentions: 50_000 } as const;

/** Text order, with ties broken so that the order never depends on the input's. */
export function byPosition(a: Mention, b: Mention): number {
  return a.start - b.start || b.end - a.end || Number(a.id > b.id) - Number(a.id < b.id);
}

/** A relation without a confidence is asserted, and so counts as certain. */
export const confidenceOf = ({ confidence = 1 }: Pick<Relation, "confidence">): number => confidence;
