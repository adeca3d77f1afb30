import { ContextOverflow, type Detokenizer } from "@erekit/ere-types";
import * as z from "zod";
import { askForJson, toJsonSchema } from "../chat/constraints.ts";
import { Fault } from "../http/fault.ts";
import { OLLAMA } from "../http/vendors.ts";
import type { Dialect, Limits, Peek, RawAccess } from "./dialect.ts";
import { pick } from "./model-list.ts";
import { fillUnseen, MOST_LOGPROBS } from "./top-logits.ts";

const tagsSchema = z.object({
  models: z.array(
    z.object({ name: z.string(), digest: z.string().optional(), remote_host: z.string().optional() }),
  ),
});
const showSchema = z.object({
  modelfile: z.string().optional(),
  parameters: z.string().optional(),
  model_info: z.record(z.string(), z.unknown()).nullish(),
});
const ending = {
  done: z.literal(true),
  done_reason: z.string().optional(),
  prompt_eval_count: z.number().optional(),
};
const chatSchema = z.object({
  ...ending,
  message: z.object({ content: z.string(), thinking: z.string().optional() }),
});
const generateSchema = z.object({
  ...ending,
  response: z.string(),
  logprobs: z
    .array(z.object({ top_logprobs: z.array(z.object({ token: z.string(), logprob: z.number() })) }))
    .optional(),
});

/** Ollama's own default can be 4,096, and the model's whole context can take more memory than there is. */
const CONTEXT = 8192;
/** Text may come out as a few tokens fewer than it was made from. */
const RETOKENIZED = 8;

export const ollama: Dialect = async (http, enquiry) => {
  const { models } = await http.send(`${http.root}/api/tags`, tagsSchema);
  const { name: model, digest, remote_host } = pick(models, ({ name }) => [name], enquiry, http.origin);
  const shown = await http.send(`${http.root}/api/show`, showSchema, { model });
  const [, trained] =
    Object.entries(shown.model_info ?? {}).find(([key]) => /^[^.]+\.context_length$/.test(key)) ?? [];
  const own = Number(/^num_ctx\s+(\d+)/m.exec(shown.parameters ?? "")?.[1]);
  const contextLength = Math.min(enquiry.context ?? (own || CONTEXT), Number(trained) || Infinity);

  // Ollama's cloud ignores a schema, and the wording's own line is then the surer form.
  const takesSchema = http.origin !== OLLAMA && !remote_host;

  const settings = ({ maxTokens, stopAtBreak }: Limits, sampling = {}) => ({
    model,
    stream: false,
    think: false,
    // Without these two, a prompt that is too long loses its middle.
    truncate: false,
    shift: false,
    options: {
      num_ctx: contextLength,
      num_predict: maxTokens,
      temperature: 0,
      repeat_penalty: 1,
      presence_penalty: 0,
      frequency_penalty: 0,
      ...(stopAtBreak && { stop: ["\n"] }),
      ...sampling,
    },
  });

  function rawAccess({ decode, frame }: Detokenizer, endOfTurn: number): RawAccess {
    async function generate(tokens: readonly number[], body: object) {
      // It takes only text, and puts its own first token before that.
      const prompt = decode(tokens[0] === frame[0] ? tokens.slice(1) : tokens);
      const reply = await http.send(`${http.root}/api/generate`, generateSchema, {
        ...body,
        prompt,
        raw: true,
      });
      const read = reply.prompt_eval_count || tokens.length;
      if (read < tokens.length - RETOKENIZED)
        throw new ContextOverflow(`the server read ${read} of ${tokens.length} tokens`);
      return reply;
    }

    async function peekOnce({ tokens, allowed }: Peek): Promise<number[]> {
      // A turn that ends at once has no log-probabilities. They precede sampling, so draw nearly any token.
      const anyToken = settings(
        { maxTokens: 1 },
        { temperature: 100, top_k: 100, top_p: 1, min_p: 0, seed: -1 },
      );
      const { logprobs } = await generate(tokens, {
        ...anyToken,
        logprobs: true,
        top_logprobs: MOST_LOGPROBS,
      });
      const top = logprobs?.[0]?.top_logprobs;
      if (!top?.length) throw new Fault("broken", "a reply with no log-probabilities");
      // A token is spelt after another, since some tokenizers drop a text's first space. Control tokens may be blank.
      const after = decode([endOfTurn]).length;
      const spellings = (id: number): string[] => [
        decode([endOfTurn, id]).slice(after),
        ...(id === endOfTurn ? [""] : []),
      ];
      const found = allowed
        .map(spellings)
        .map((spelt) => top.find(({ token }) => spelt.includes(token))?.logprob);
      return fillUnseen(
        found,
        top.map(({ logprob }) => logprob),
      );
    }

    return {
      hasAdapter: /^ADAPTER /m.test(shown.modelfile ?? ""),
      peeksAtOnce: 1,
      peek: (peeks) => Promise.all(peeks.map(peekOnce)),
      async write(tokens, limits) {
        const { response, done_reason } = await generate(tokens, settings(limits));
        return { text: response, isCut: done_reason === "length" };
      },
    };
  }

  return {
    name: model,
    identity: digest || [http.root, model],
    isPinned: Boolean(digest),
    contextLength,
    concurrency: 1,
    prefixCache: "per-slot",
    // That depends on each model's template.
    prefills: false,
    // A version that predates `truncate` ignores it.
    mayTruncate: true,
    async chat({ messages, grammar, ...limits }) {
      const asked =
        grammar && takesSchema
          ? { messages: askForJson(messages), format: toJsonSchema(grammar, { listsItems: true }) }
          : { messages };
      const reply = await http.send(`${http.root}/api/chat`, chatSchema, { ...settings(limits), ...asked });
      return {
        text: reply.message.content,
        isCut: reply.done_reason === "length",
        promptTokens: reply.prompt_eval_count,
        hasReasoned: Boolean(reply.message.thinking),
      };
    },
    raw: async ({ loadDetokenizer, endOfTurn }) => rawAccess(await loadDetokenizer(), endOfTurn),
  };
};
