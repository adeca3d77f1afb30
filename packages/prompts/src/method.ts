import type {
  EventDocument,
  LanguageModel,
  Links,
  Passage,
  Prompt,
  Relation,
  Reply,
  Request,
  Task,
} from "@erekit/ere-types";
import type { Marked } from "./marks.ts";

/** A request, with whatever its method needs to read the reply. Its id is unique in the document. */
export type Question = Request & {
  readonly task: Task;
  /** The mention that it asks about, if it is about one. */
  readonly focal?: Marked | undefined;
};

export interface GoldAnswer {
  readonly text: string;
  /** `unknown`: some of its pairs were never judged, so that it would teach a guess. */
  readonly polarity: "positive" | "negative" | "unknown";
}

/** A way to ask a language model. Reading the gold answers to a passage's questions gives back its gold. */
export interface Method<Q extends Question = Question> {
  questions(passage: Passage, tasks: readonly Task[], seed: number | string): Iterable<Q>;
  /** About as long as the longest of those prompts, and found without listing them. */
  longestPrompt(passage: Passage): Prompt;
  /** Whether it can ask about so long a passage, whatever the model. Default: it can. */
  fits?(passage: Passage): boolean;
  /** Indexes a document's gold, and answers questions about its passages. */
  teacher(gold: EventDocument, seed: number | string): { answer(question: Q): GoldAnswer };
  /** The reply is whole: a failed or cut-off one never gets here. */
  read(question: Q, reply: Reply): Links;
  /** Joins what was read from all of a passage's questions. */
  merge?(pairs: readonly Relation[]): readonly Relation[];
  /** Smaller questions that together ask the same, or none if it is as small as can be. */
  split?(question: Q, passage: Passage): readonly Q[];
  /** A question that mends a reply's faults. Its own reply, if one comes, is read in place of the first. */
  followUp?(question: Q, reply: Reply): Q | undefined;
  /** Whether an answer is one line that rationales may follow. */
  readonly explains?: boolean;
}

/** Whether the method and the model can both take so long a passage. */
export const canAsk = (passage: Passage, method: Method, model: Pick<LanguageModel, "fits">): boolean =>
  (method.fits?.(passage) ?? true) && model.fits(method.longestPrompt(passage));
