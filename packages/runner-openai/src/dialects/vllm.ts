import * as z from "zod";
import { toGbnf } from "../chat/constraints.ts";
import type { Http } from "../http/create-http.ts";
import { Fault } from "../http/fault.ts";
import { completeChat, WITHOUT_THINKING, wasCut } from "./chat-completions.ts";
import { ASSUMED_CONTEXT, type Dialect, type Limits, type RawAccess } from "./dialect.ts";
import { pick } from "./model-list.ts";
import { fillUnseen, MOST_LOGPROBS } from "./top-logits.ts";

/** The most of `logprob_token_ids`. */
const MOST_NAMED_TOKENS = 256;
const HUB_NAME = /^\w[\w.-]*\/[\w.-]+$/;

/** Left out, these come from the model's generation_config.json or the server's defaults. */
const greedy = ({ maxTokens, stopAtBreak }: Limits) => ({
  max_tokens: maxTokens,
  temperature: 0,
  repetition_penalty: 1,
  presence_penalty: 0,
  frequency_penalty: 0,
  ...(stopAtBreak && { stop: ["\n"] }),
});

export const vllm: Dialect = async (http, enquiry) => {
  const card = pick(enquiry.cards, ({ id }) => [id], enquiry, http.origin);
  const base = enquiry.cards.find(({ id }) => id === card.parent) ?? card;
  const model = card.id;
  return {
    name: model,
    // A name on the Hub means the same on any machine, so a job may go on with another server.
    identity: [model, card.root, base.root, HUB_NAME.test(base.root ?? "") || http.root],
    contextLength: Math.min(
      base.max_model_len ?? enquiry.context ?? ASSUMED_CONTEXT,
      enquiry.context ?? Infinity,
    ),
    concurrency: 32,
    prefixCache: "shared",
    prefills: true,
    mayTruncate: false,
    chat: ({ messages, grammar, ...limits }) =>
      completeChat(http, {
        model,
        messages,
        ...greedy(limits),
        ...WITHOUT_THINKING,
        ...(grammar && { structured_outputs: { grammar: toGbnf(grammar) } }),
        ...(messages.at(-1)?.role === "assistant" && {
          continue_final_message: true,
          add_generation_prompt: false,
        }),
      }),
    raw: async () => rawAccess(http, model, Boolean(card.parent)),
  };
};

const completionSchema = z.object({
  choices: z.array(
    z.object({
      index: z.number(),
      text: z.string(),
      finish_reason: z.string().nullish(),
      logprobs: z.object({ top_logprobs: z.array(z.record(z.string(), z.number()).nullable()) }).nullish(),
    }),
  ),
});

function rawAccess(http: Http, model: string, hasAdapter: boolean): RawAccess {
  const complete = (body: object) =>
    http.send(`${http.api}/completions`, completionSchema, { model, add_special_tokens: false, ...body });
  return {
    hasAdapter,
    peeksAtOnce: 16,
    async peek(peeks) {
      const wanted = [...new Set(peeks.flatMap(({ allowed }) => allowed))];
      const { choices } = await complete({
        prompt: peeks.map(({ tokens }) => tokens),
        ...greedy({ maxTokens: 1 }),
        logprobs: MOST_LOGPROBS,
        return_tokens_as_token_ids: true,
        // A version without this field gives the likeliest tokens instead.
        ...(wanted.length <= MOST_NAMED_TOKENS && { logprob_token_ids: wanted }),
      });
      return peeks.map(({ allowed }, at) => {
        const top = choices.find(({ index }) => index === at)?.logprobs?.top_logprobs[0] ?? {};
        if (!Object.keys(top)[0]?.startsWith("token_id:"))
          throw new Fault("broken", "a reply with no log-probabilities");
        return fillUnseen(
          allowed.map((token) => top[`token_id:${token}`]),
          Object.values(top),
        );
      });
    },
    async write(prompt, limits) {
      const [choice] = (await complete({ prompt, ...greedy(limits) })).choices;
      if (!choice) throw new Fault("broken", "a reply with no answer");
      return { text: choice.text, isCut: wasCut(choice.finish_reason) };
    },
  };
}
