import { hash } from "node:crypto";
import type { Message } from "@erekit/prompts";
import { askForJson, toJsonSchema } from "../chat/constraints.ts";
import { Fault } from "../http/fault.ts";
import { ANTHROPIC, GEMINI, OPENAI } from "../http/vendors.ts";
import { completeChat, WITHOUT_THINKING } from "./chat-completions.ts";
import { ASSUMED_CONTEXT, type ChatCall, type Dialect, type Written } from "./dialect.ts";
import { pick } from "./model-list.ts";

/** What some models refuse, and how their refusal names it. */
const OPTIONAL = {
  temperature: /temperature/,
  max_tokens: /max_completion_tokens/,
  response_format: /response_format|json_schema/,
  store: /\bstore\b/,
  prompt_cache_key: /prompt_cache_key/,
  prompt_cache_breakpoint: /breakpoint/,
  // Last, since a refusal of another field may speak of reasoning too.
  "reasoning_effort none": /reasoning|thinking/i,
  "reasoning_effort low": /reasoning|thinking/i,
};
type Optional = keyof typeof OPTIONAL;

/** What each vendor is sent beyond the fields that any server takes. Anthropic ignores a schema. */
const VENDORS = new Map<string, readonly Optional[]>([
  [
    OPENAI,
    [
      "response_format",
      "prompt_cache_key",
      "prompt_cache_breakpoint",
      "reasoning_effort none",
      "reasoning_effort low",
    ],
  ],
  [GEMINI, ["max_tokens", "response_format", "reasoning_effort none", "reasoning_effort low"]],
  [ANTHROPIC, ["max_tokens"]],
]);
/** An unknown server may ignore `max_completion_tokens`, and then write without end. */
const ANY_OTHER: readonly Optional[] = ["max_tokens", "response_format"];

/** SGLang would take a penalty from the model's generation_config.json. OpenAI refuses these fields. */
const FOR_SGLANG = { repetition_penalty: 1, ...WITHOUT_THINKING };

/** OpenAI, and any other server with its chat route. */
export const openai: Dialect = async (http, enquiry) => {
  // Gateways answer to names that they do not list, so a name is tested by the first request.
  const model = enquiry.name ?? pick(enquiry.cards, ({ id }) => [id], enquiry, http.origin).id;
  const card = enquiry.cards.find(({ id }) => id === model);
  const extras = enquiry.cards[0]?.owned_by === "sglang" ? FOR_SGLANG : undefined;
  const taken = new Set<Optional>(["temperature", "store", ...(VENDORS.get(http.origin) ?? ANY_OTHER)]);

  function bodyOf({ messages, grammar, maxTokens }: ChatCall) {
    // The schema is part of the cached prefix, so it must be the same for every question of a task.
    const schema = grammar && taken.has("response_format") && toJsonSchema(grammar, { listsItems: false });
    const asked = schema ? askForJson(messages) : messages;
    const context = messages.find(({ role }) => role === "system")?.content;
    const effort = (["none", "low"] as const).find((level) => taken.has(`reasoning_effort ${level}`));
    return {
      model,
      ...extras,
      messages: taken.has("prompt_cache_breakpoint") ? asked.map(withBreakpoint) : asked,
      [taken.has("max_tokens") ? "max_tokens" : "max_completion_tokens"]: maxTokens,
      ...(taken.has("temperature") && { temperature: 0 }),
      // Left out, a project's logging would keep the documents.
      ...(taken.has("store") && { store: false }),
      ...(effort && { reasoning_effort: effort }),
      ...(context && taken.has("prompt_cache_key") && { prompt_cache_key: hash("sha256", context) }),
      ...(schema && {
        response_format: { type: "json_schema", json_schema: { name: "answer", strict: true, schema } },
      }),
    };
  }

  async function chat(call: ChatCall): Promise<Written> {
    // Another request may drop a field while this one is in flight.
    const sent = new Set(taken);
    try {
      return await completeChat(http, bodyOf(call));
    } catch (error) {
      if (!(error instanceof Fault) || error.kind !== "refused" || !error.status) throw error;
      // A reasoning model that runs out of tokens may say so with a 400.
      if (error.message.includes("output limit was reached"))
        return { text: "", isCut: true, hasReasoned: true };
      const field = (Object.keys(OPTIONAL) as Optional[]).find(
        (name) => sent.has(name) && OPTIONAL[name].test(error.message),
      );
      if (!field) throw error;
      taken.delete(field);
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
    mayTruncate: !VENDORS.has(http.origin),
    chat,
  };
};

/** Says that the system turn is what prompts share, so that it is cached on its own. */
function withBreakpoint(message: Message): object {
  if (message.role !== "system") return message;
  const part = { type: "text", text: message.content, prompt_cache_breakpoint: { mode: "explicit" } };
  return { ...message, content: [part] };
}
