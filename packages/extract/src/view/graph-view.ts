import type { Mention, Problem, Status } from "@erekit/ere-types";

/** The words on either side of a mention, on one line. */
export interface Clause {
  readonly before: string;
  readonly trigger: string;
  readonly after: string;
}

/** One event, however often it is mentioned. */
export interface EventView {
  /** From 1: its place in `timeline`, `unordered` and `unrealised`, taken as one list. */
  readonly number: number;
  /** In text order. */
  readonly mentions: readonly [Mention, ...Mention[]];
  readonly clause: Clause;
  readonly status?: Status;
  /** When it starts, written as a time's value. */
  readonly when?: string;
  /** The narrowest time within which it starts, if that agrees with `when`. */
  readonly time?: Mention;
}

export interface TimelineRow extends EventView {
  /** The numbers of the nearest events known to start no later. Where these lead nowhere, order is unknown. */
  readonly after: readonly number[];
  /** It starts at the same moment as the row before. */
  readonly withPrevious: boolean;
}

export interface LinkView {
  /** Event numbers. */
  readonly source: number;
  readonly target: number;
  readonly label: string;
  readonly confidence?: number;
}

export interface TaskView {
  readonly task: string;
  /** Without those that the others imply. */
  readonly links: readonly LinkView[];
  readonly implied: number;
}

/** What a person is shown of a graph, in any medium. Its text is the user's, unescaped. */
export interface GraphView {
  readonly id: string;
  readonly timeline: readonly TimelineRow[];
  /** Events that happened, and whose order against every other is unknown. */
  readonly unordered: readonly EventView[];
  /** Events that did not happen. */
  readonly unrealised: readonly EventView[];
  /** Each task that was asked, but for those that the timeline and the events' mentions show. */
  readonly tasks: readonly TaskView[];
  /** Relations left out because they contradict others, or do not fit the scheme or the mentions. */
  readonly leftOut: number;
  readonly problems: readonly Problem[];
}
