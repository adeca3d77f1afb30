import type { AnswerGrammar, Detokenizer } from "@erekit/ere-types";
import type { Message } from "@erekit/prompts";
import type { Http } from "../http/create-http.ts";
import type { ModelCard, Wanted } from "./model-list.ts";

export interface Limits {
  readonly maxTokens: number;
  /** The server may stop at the first line break. */
  readonly stopAtBreak?: boolean | undefined;
}

export interface ChatCall extends Limits {
  readonly messages: readonly Message[];
  readonly grammar?: AnswerGrammar | undefined;
}

export interface Written {
  readonly text: string;
  /** It ran out of tokens. */
  readonly isCut: boolean;
  /** How much of the prompt the server says that it read. */
  readonly promptTokens?: number | undefined;
  /** It spent tokens on reasoning that `text` does not show. */
  readonly hasReasoned?: boolean;
}

/** The next token's log-probabilities are wanted for these. */
export interface Peek {
  readonly tokens: readonly number[];
  readonly allowed: readonly number[];
}

/** A model asked in exact tokens, with no template of the server's. */
export interface RawAccess {
  /** The server says that this adapter is applied. Otherwise it may be merged in, or missing. */
  readonly hasAdapter: boolean;
  /** The most peeks in one request. */
  readonly peeksAtOnce: number;
  /** For each peek, the logits of its allowed tokens. */
  peek(peeks: readonly Peek[]): Promise<number[][]>;
  write(tokens: readonly number[], limits: Limits): Promise<Written>;
}

/** One model on one server. Each method makes a single attempt. */
export interface Endpoint {
  readonly name: string;
  /** As much as the server tells of which weights these are. */
  readonly identity: unknown;
  /** It tells a digest of them. */
  readonly isPinned?: boolean;
  readonly contextLength: number;
  readonly concurrency: number;
  /** Whether requests share one prefix cache, or each slot has its own. */
  readonly prefixCache: "shared" | "per-slot";
  /** It goes on with a last assistant message. */
  readonly prefills: boolean;
  /** It might drop part of a long prompt, and not say so. */
  readonly mayTruncate: boolean;
  chat(call: ChatCall): Promise<Written>;
  readonly raw?: (tokenizer: {
    endOfTurn: number;
    loadDetokenizer(): Promise<Detokenizer>;
  }) => Promise<RawAccess>;
}

export interface Enquiry extends Wanted {
  readonly cards: readonly ModelCard[];
  /** The context length that the user gave. */
  readonly context: number | undefined;
}

export type Dialect = (http: Http, enquiry: Enquiry) => Promise<Endpoint>;

/** For a server that does not tell. Nearly every current model has this much, and an overflow is caught. */
export const ASSUMED_CONTEXT = 16_384;
