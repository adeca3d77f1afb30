import { askForJson, toJsonSchema } from "../chat/constraints.ts";
import { OPENAI } from "../http/address.ts";
import { Fault } from "../http/fault.ts";
import { completeChat, WITHOUT_THINKING } from "./chat-completions.ts";
import { ASSUMED_CONTEXT, type ChatCall, type Dialect, type Written } from "./dialect.ts";
import { pick } from "./model-list.ts";

/** What some models refuse, and how their refusal names it. */
const OPTIONAL = {
  temperature: /temperature/,
  max_tokens: /max_completion_tokens/,
  response_format: /response_format|json_schema/,
};

/** SGLang would take a penalty from the model's generation_config.json. OpenAI refuses these fields. */
const FOR_SGLANG = { repetition_penalty: 1, ...WITHOUT_THINKING };

/** OpenAI, and any other server with its chat route. */
export const openai: Dialect = async (http, enquiry) => {
  // Gateways answer to names that they do not list, so a name is tested by the first request.
  const model = enquiry.name ?? pick(enquiry.cards, ({ id }) => [id], enquiry, http.origin).id;
  const card = enquiry.cards.find(({ id }) => id === model);
  const extras = enquiry.cards[0]?.owned_by === "sglang" ? FOR_SGLANG : undefined;
  const refused = new Set<string>();

  function bodyOf({ messages, grammar, maxTokens }: ChatCall) {
    // The schema is part of the cached prefix, so it must be the same for every question of a task.
    const schema = grammar && !refused.has("response_format") && toJsonSchema(grammar, { listsItems: false });
    return {
      model,
      ...extras,
      messages: schema ? askForJson(messages) : messages,
      [refused.has("max_tokens") ? "max_completion_tokens" : "max_tokens"]: maxTokens,
      ...(!refused.has("temperature") && { temperature: 0 }),
      ...(schema && {
        response_format: { type: "json_schema", json_schema: { name: "answer", strict: true, schema } },
      }),
    };
  }

  async function chat(call: ChatCall): Promise<Written> {
    const body = bodyOf(call);
    try {
      return await completeChat(http, body);
    } catch (error) {
      if (!(error instanceof Fault) || error.kind !== "refused") throw error;
      // A reasoning model that runs out of tokens may say so with a 400.
      if (error.message.includes("output limit was reached"))
        return { text: "", isCut: true, hasReasoned: true };
      const [field] =
        Object.entries(OPTIONAL).find(([name, named]) => name in body && named.test(error.message)) ?? [];
      if (!field) throw error;
      refused.add(field);
      return chat(call);
    }
  }

  return {
    name: model,
    identity: [http.api, model, card?.root, ...(extras ? [extras] : [])],
    contextLength: enquiry.context ?? card?.max_model_len ?? ASSUMED_CONTEXT,
    concurrency: 8,
    prefixCache: "shared",
    prefills: false,
    mayTruncate: http.origin !== OPENAI,
    chat,
  };
};
