import type {
  EventDocument,
  Links,
  ListRequest,
  Passage,
  Prompt,
  Relation,
  Reply,
  Task,
} from "@erekit/ere-types";
import type { Marked } from "./marks.js";

export interface Question extends ListRequest {
  readonly task: Task;
  readonly focal: Marked;
  /** In the order of the grammar's items. */
  readonly candidates: readonly Marked[];
}

export interface GoldAnswer {
  readonly text: string;
  /** `unknown`: it names nothing, but some of its pairs were never judged, so it teaches nothing. */
  readonly polarity: "positive" | "negative" | "unknown";
}

/** A way to ask a language model. Reading the gold answers to a passage's questions gives back its gold. */
export interface Method {
  questions(passage: Passage, tasks: readonly Task[], seed: number | string): Iterable<Question>;
  /** About as long as the longest of those prompts, and found without listing them. */
  longestPrompt(passage: Passage): Prompt;
  /** Indexes a document's gold, and answers questions about its passages. */
  teacher(gold: EventDocument, seed: number | string): (question: Question) => GoldAnswer;
  read(question: Question, reply: Reply): Links;
  /** Joins what was read from all of a passage's questions. */
  merge(pairs: readonly Relation[]): readonly Relation[];
}
