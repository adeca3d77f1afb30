import { ContextOverflow, EreError } from "@erekit/ere-types";
import * as z from "zod";
import { toGbnf } from "../chat/constraints.ts";
import { Fault } from "../http/fault.ts";
import { completeChat, WITHOUT_THINKING } from "./chat-completions.ts";
import { ASSUMED_CONTEXT, type Dialect, type Limits, type Peek } from "./dialect.ts";
import { isSameName, type ModelCard, pick } from "./model-list.ts";

const propsSchema = z.object({
  default_generation_settings: z.object({ n_ctx: z.number().optional() }).optional(),
  total_slots: z.number().optional(),
  model_path: z.string().optional(),
  chat_template: z.string().optional(),
});
const adaptersSchema = z.array(z.object({ id: z.number(), path: z.string(), scale: z.number() }));
const completionSchema = z.object({
  model: z.string().optional(),
  content: z.string(),
  stop_type: z.string().optional(),
  truncated: z.boolean().optional(),
  completion_probabilities: z
    .array(z.object({ top_probs: z.array(z.object({ id: z.number(), prob: z.number() })) }))
    .optional(),
});

/** The server's own defaults may hold penalties. */
const greedy = ({ maxTokens, stopAtBreak }: Limits) => ({
  max_tokens: maxTokens,
  temperature: 0,
  samplers: ["temperature"],
  ...(stopAtBreak && { stop: ["\n"] }),
});

/** Lifts the allowed tokens above all others and keeps the gaps between them, so that the top k are exactly those. */
const BIAS = 100;
const exactly = ({ tokens, allowed }: Peek) => ({
  prompt: tokens,
  n_predict: 1,
  logit_bias: allowed.map((token) => [token, BIAS]),
  samplers: ["top_k"],
  top_k: allowed.length,
  temperature: 1,
  n_probs: allowed.length,
  post_sampling_probs: true,
});

const fileName = (path: string): string => path.replace(/^.*[\\/]/, "");
const namesOf = ({ id, aliases }: ModelCard): string[] => [id, fileName(id), ...(aliases ?? [])];

export const llamaServer: Dialect = async (http, enquiry) => {
  const isTuned = enquiry.likelyName !== undefined;
  // With one model, an adapter's name is looked for among the adapters.
  const [only, ...others] = enquiry.cards;
  const card =
    isTuned && only && others.length === 0 ? only : pick(enquiry.cards, namesOf, enquiry, http.origin);
  const query = `?model=${encodeURIComponent(card.id)}`;
  const props = await http.find(`${http.root}/props${query}`, propsSchema);
  const loaded = (await http.find(`${http.root}/lora-adapters${query}`, adaptersSchema)) ?? [];

  const wanted = namesOf(card).includes(enquiry.name ?? "") ? { likelyName: enquiry.likelyName } : enquiry;
  if (isTuned && loaded.length === 0) pick([card], namesOf, enquiry, http.origin);
  const adapters =
    isTuned && loaded.length > 0
      ? [{ ...pick(loaded, ({ path }) => [fileName(path), path], wanted, http.origin), scale: 1 }]
      : loaded;
  // Each request names its adapters, since anyone may change the server's own choice.
  const common = {
    model: card.id,
    ...(adapters.length > 0 && { lora: adapters.map(({ id, scale }) => ({ id, scale })) }),
  };

  // The server ignores the name that it is sent, so a restart with another model would go unnoticed.
  let answerer: string | undefined;
  function fromSameModel<T extends { model?: string | undefined }>(reply: T): T {
    answerer ??= reply.model;
    if (reply.model === answerer) return reply;
    throw new EreError(
      "failed",
      `${http.origin} now runs ${reply.model}, not ${answerer}. Start that again, and run the same command.`,
    );
  }

  async function complete(body: object): Promise<z.infer<typeof completionSchema>> {
    const sent = { ...common, ...body, response_fields: Object.keys(completionSchema.shape) };
    return fromSameModel(await http.send(`${http.root}/completion`, completionSchema, sent));
  }

  async function peekOnce(peek: Peek): Promise<number[]> {
    const { truncated, completion_probabilities } = await complete(exactly(peek));
    if (truncated) throw new ContextOverflow("the server's context is full");
    const top = completion_probabilities?.[0]?.top_probs ?? [];
    if (top.length === 0 || !top.every(({ id }) => peek.allowed.includes(id)))
      throw new Fault("broken", "a reply without the probabilities that were asked for");
    // A chance that rounds to zero is left out.
    return peek.allowed.map((token) =>
      Math.log(top.find(({ id }) => id === token)?.prob ?? Number.MIN_VALUE),
    );
  }

  const slotLength = props?.default_generation_settings?.n_ctx || (enquiry.context ?? ASSUMED_CONTEXT);
  return {
    name: card.id,
    identity: [http.root, card.id, card.meta, props?.model_path, props?.chat_template, adapters],
    contextLength: Math.min(slotLength, enquiry.context ?? Infinity),
    concurrency: props?.total_slots || 1,
    prefixCache: "per-slot",
    prefills: true,
    mayTruncate: false,
    async chat({ messages, grammar, ...limits }) {
      const body = {
        ...common,
        messages,
        ...greedy(limits),
        ...WITHOUT_THINKING,
        ...(grammar && { grammar: toGbnf(grammar) }),
      };
      return fromSameModel(await completeChat(http, body));
    },
    raw: async () => ({
      // The only adapter is taken whatever its name, but it may be one for something else.
      hasAdapter: adapters.some(
        ({ path }) => enquiry.name !== undefined || isSameName(fileName(path), enquiry.likelyName),
      ),
      // It would spread a list of prompts over its slots, and each slot would read the document.
      peeksAtOnce: 1,
      peek: (peeks) => Promise.all(peeks.map(peekOnce)),
      async write(prompt, limits) {
        const { content, stop_type } = await complete({
          prompt,
          ...greedy(limits),
          n_predict: limits.maxTokens,
        });
        return { text: content, isCut: stop_type === "limit" };
      },
    }),
  };
};
