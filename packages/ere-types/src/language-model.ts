/** The system turn and the user turn. Prompts that share a context pay for it once. */
export interface Prompt {
  /** Empty for no system turn. */
  readonly context: string;
  readonly tail: string;
}

/**
 * A line of lists. Each list is its opening, then `empty` or some of the items, in their order
 * and joined by `itemSeparator`. The line ends at a line break or with the turn.
 */
export interface AnswerGrammar {
  readonly openings: readonly string[];
  readonly items: readonly string[];
  readonly empty: string;
  readonly itemSeparator: string;
  readonly listSeparator: string;
}

export interface Request {
  readonly id: string;
  readonly prompt: Prompt;
  readonly grammar: AnswerGrammar;
}

export interface Reply {
  readonly id: string;
  /** After `error`, what went wrong. */
  readonly text: string;
  readonly finish: "stop" | "length" | "error";
  /** For each list of the grammar, the chance that it names each item. */
  readonly probabilities?: readonly (readonly number[])[];
  /** With `probabilities`, the chance that every list is empty. */
  readonly silence?: number;
}

export interface LanguageModel {
  /** Whether the prompt leaves room for an answer. */
  fits(prompt: Prompt): boolean;
  /** One reply for each request, in any order. */
  answer(requests: readonly Request[]): AsyncIterable<Reply>;
}

export interface Tokenizer {
  /** Adds no token of its own; a control token's spelling gives that token. */
  encode(text: string): readonly number[];
}

/** A chat format joined to a tokenizer: the ids that a model sees, in training and after. */
export interface ChatEncoder extends Tokenizer {
  context(text: string): readonly number[];
  /** Ends where the answer starts. */
  tail(text: string): readonly number[];
  answer(text: string): readonly number[];
  readonly endOfTurn: number;
  /** The most tokens that the model can attend to. */
  readonly contextLength: number;
  fits(prompt: Prompt): boolean;
}
