import { EreError } from "./error.ts";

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

interface AnyRequest {
  readonly id: string;
  readonly prompt: Prompt;
  /** Whether a finished reply answers all that was asked. A cache keeps no other. */
  readonly accepts?: ((reply: Reply) => boolean) | undefined;
}

/** The answer is one line of a grammar. An engine that can gives the chance of each item, too. */
export interface ListRequest extends AnyRequest {
  readonly grammar: AnswerGrammar;
}

/** The model writes freely, and greedily. */
export interface WritingRequest extends AnyRequest {
  readonly grammar?: undefined;
  /** What the answer has said already. The reply holds only what follows it. */
  readonly opening?: string | undefined;
  /** The answer is whole once it has written a line that is not blank. */
  readonly oneLine?: boolean | undefined;
  /** Past this many tokens it is cut off. */
  readonly maxTokens: number;
}

export type Request = ListRequest | WritingRequest;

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

/** Thrown by `answer` when a prompt that seemed to fit does not. The passage is then read in smaller windows. */
export class ContextOverflow extends EreError {
  constructor(message: string) {
    super("input", message);
  }
}

export interface Tokenizer {
  /** Adds no token of its own; a control token's spelling gives that token. */
  encode(text: string): readonly number[];
}

/** From tokens back to text. */
export interface Detokenizer {
  /** Control tokens are spelt out. */
  decode(tokens: readonly number[]): string;
  /** The tokens that the tokenizer would put around any text, such as [CLS] and [SEP]. */
  readonly frame: readonly number[];
}

/** A chat format joined to a tokenizer: the ids that a model sees, in training and after. */
export interface ChatEncoder extends Tokenizer {
  context(text: string): readonly number[];
  /** Ends where the answer starts. */
  tail(text: string): readonly number[];
  answer(text: string): readonly number[];
  /** The lengths of those three, found many times faster. */
  readonly count: Readonly<Record<"context" | "tail" | "answer", (text: string) => number>>;
  readonly endOfTurn: number;
  /** The most tokens that the model can attend to. */
  readonly contextLength: number;
  fits(prompt: Prompt): boolean;
}
