import {
  type ChatEncoder,
  type Detokenizer,
  EreError,
  type ListRequest,
  type Prompt,
  type Reply,
  type Request,
  type WritingRequest,
} from "@erekit/ere-types";
import { decodeLists, rememberTokens, withContextLength } from "@erekit/prompts";
import { type Asker, writeReply } from "./asker.ts";
import type { Endpoint, RawAccess } from "./dialects/dialect.ts";
import type { Cost } from "./estimate.ts";
import type { Retry } from "./http/retry.ts";

/** A tuned model, as its folder describes it. */
export interface Adapter {
  /** Changes when it is trained again. */
  readonly identity: unknown;
  readonly encoder: ChatEncoder;
  /** For a server that takes only text. */
  loadDetokenizer(): Promise<Detokenizer>;
}

/** About how many peeks a list takes, as bench/served.ts measures. */
const PEEKS_A_LIST = 4;

/**
 * Asks in the tokens that the model was trained on. Lists are decoded by the very code that runs in process,
 * from the server's log-probabilities, so the folder's calibration and thresholds hold.
 */
export function askAdapter(endpoint: Endpoint, raw: RawAccess, encoder: ChatEncoder, retry: Retry): Asker {
  const contextLength = Math.min(endpoint.contextLength, encoder.contextLength);
  const tokensOf = ({ context, tail }: Prompt): number[] => [
    ...encoder.context(context),
    ...encoder.tail(tail),
  ];

  /** The decodings step together, and each step is one request. */
  async function list(requests: readonly ListRequest[]): Promise<Reply[]> {
    const replies: Reply[] = [];
    const encode = rememberTokens(encoder.encode);
    let running = requests.map(({ id, prompt, grammar }) => {
      const decoding = decodeLists(grammar, { encode, endOfTurn: encoder.endOfTurn });
      return { id, prompt: tokensOf(prompt), decoding, logits: [] as readonly number[] };
    });
    for (;;) {
      const waiting = running.flatMap((job) => {
        const { id, prompt, decoding, logits } = job;
        const step = decoding.next(logits);
        if (step.done) replies.push({ id, finish: "stop", ...step.value });
        else if (prompt.length + step.value.written.length + 1 >= contextLength)
          replies.push({ id, finish: "length", text: "" });
        else return [{ job, tokens: [...prompt, ...step.value.written], allowed: step.value.allowed }];
        return [];
      });
      if (waiting.length === 0) return replies;
      const logits = await retry(() => raw.peek(waiting));
      running = waiting.map(({ job }, at) => ({ ...job, logits: logits[at] ?? [] }));
    }
  }

  async function write(request: WritingRequest): Promise<Reply> {
    const tokens = [...tokensOf(request.prompt), ...encoder.encode(request.opening ?? "")];
    const maxTokens = Math.min(request.maxTokens, contextLength - tokens.length);
    if (maxTokens < 1) return { id: request.id, text: "", finish: "length" };
    return writeReply(request, (stopAtBreak) => retry(() => raw.write(tokens, { maxTokens, stopAtBreak })));
  }

  /** The bare base model gives log-probabilities too, and they would pass for the adapter's. */
  async function requireTuned({ prompt, grammar }: ListRequest): Promise<void> {
    const [opening = ""] = grammar.openings;
    const maxTokens = encoder.encode(opening).length + 1;
    const { text } = await retry(() => raw.write(tokensOf(prompt), { maxTokens }));
    if (text.trimStart().startsWith(opening.trim())) return;
    throw new EreError(
      "usage",
      `"${endpoint.name}" does not answer as the folder's model was trained to. ` +
        "Load the adapter on the server, and name it with `servedAs`.",
    );
  }
  let isTuned = raw.hasAdapter;

  function estimate(requests: readonly Request[]): Cost {
    const cost = { requests: 0, promptTokens: 0, repeatedTokens: 0, mostAnswerTokens: 0 };
    const seen = new Set<string>();
    for (const request of requests) {
      const { prompt, grammar } = request;
      const sendings = grammar ? PEEKS_A_LIST * grammar.openings.length : 1;
      cost.requests += grammar ? sendings / Math.min(raw.peeksAtOnce, requests.length) : 1;
      cost.promptTokens += sendings * tokensOf(prompt).length;
      cost.repeatedTokens +=
        (sendings - (seen.has(prompt.context) ? 0 : 1)) * encoder.context(prompt.context).length;
      seen.add(prompt.context);
      cost.mostAnswerTokens += grammar ? sendings : request.maxTokens;
    }
    return { ...cost, requests: Math.ceil(cost.requests) };
  }

  return {
    fits: withContextLength(encoder, contextLength).fits,
    together: raw.peeksAtOnce,
    async ask(requests) {
      const lists = requests.filter((request) => request.grammar !== undefined);
      if (!isTuned && lists[0]) {
        await requireTuned(lists[0]);
        isTuned = true;
      }
      const replies = await list(lists);
      for (const request of requests) if (!request.grammar) replies.push(await write(request));
      return replies;
    },
    estimate,
  };
}
