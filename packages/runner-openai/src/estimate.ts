import type { AnswerGrammar, Request } from "@erekit/ere-types";

export interface Cost {
  readonly requests: number;
  readonly promptTokens: number;
  /** Of those, the ones that repeat an earlier request's context. */
  readonly repeatedTokens: number;
  readonly mostAnswerTokens: number;
}

/** A word for every eight letters, and one for each digit, sign, line break and two bytes of anything else. */
const PIECE = /[A-Za-z]{1,8}|\s{2,8}|[^ ]/gu;
/** What a chat template puts around the turns. */
const TEMPLATE = 32;

/** For when we lack the model's tokenizer. It errs high on English. */
export function estimateTokens(text: string): number {
  const pieces = text.match(PIECE)?.length ?? 0;
  return Math.ceil(1.1 * pieces + (Buffer.byteLength(text) - text.length) / 4);
}

/** Counts whole prompts. Many in a row have one context. */
export function createPromptEstimator(): (prompt: Request["prompt"]) => number {
  let last = { context: "", tokens: 0 };
  return ({ context, tail }) => {
    if (context !== last.context) last = { context, tokens: estimateTokens(context) };
    return last.tokens + estimateTokens(tail) + TEMPLATE;
  };
}

/** Room for every list to name every item, as a line or as JSON. */
export function longestAnswer({ openings, items, empty }: AnswerGrammar): number {
  const list = estimateTokens([empty, ...items].join('", "'));
  return estimateTokens(openings.join("")) + openings.length * (list + 8) + 16;
}

/** Of asking a chat model: one request for each. */
export function estimateCost(requests: readonly Request[]): Cost {
  const estimate = createPromptEstimator();
  const cost = { requests: requests.length, promptTokens: 0, repeatedTokens: 0, mostAnswerTokens: 0 };
  const seen = new Set<string>();
  for (const request of requests) {
    const { context } = request.prompt;
    cost.promptTokens += estimate(request.prompt);
    if (seen.has(context)) cost.repeatedTokens += estimate({ context, tail: "" }) - TEMPLATE;
    seen.add(context);
    cost.mostAnswerTokens += request.grammar ? longestAnswer(request.grammar) : request.maxTokens;
  }
  return cost;
}
