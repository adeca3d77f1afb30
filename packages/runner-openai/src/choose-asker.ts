import { EreError } from "@erekit/ere-types";
import { type Adapter, askAdapter } from "./ask-adapter.ts";
import type { Asker } from "./asker.ts";
import { askChat } from "./chat/ask-chat.ts";
import type { ChatCall, Endpoint } from "./dialects/dialect.ts";
import type { Http } from "./http/create-http.ts";
import { createRetry, type RetryOptions } from "./http/retry.ts";

const SMALLEST_CHAT: ChatCall = {
  messages: [
    { role: "system", content: "Be brief." },
    { role: "user", content: "Ready?" },
  ],
  grammar: { openings: ["ready:"], items: [" yes"], empty: " none", itemSeparator: ",", listSeparator: ";" },
  maxTokens: 16,
};

/** Each way of asking has a check of its own kind, so that a field which the server refuses is found at once. */
export async function chooseAsker(
  http: Http,
  endpoint: Endpoint,
  adapter: Adapter | undefined,
  waiting: RetryOptions,
): Promise<Asker> {
  if (!adapter) {
    const checkUp = () => endpoint.chat(SMALLEST_CHAT);
    return askChat(endpoint, createRetry(http, { ...waiting, checkUp }));
  }
  const { encoder, loadDetokenizer } = adapter;
  const raw = await endpoint.raw?.({ endOfTurn: encoder.endOfTurn, loadDetokenizer });
  if (!raw) {
    throw new EreError(
      "usage",
      `${http.origin} is taken for a chat API, which cannot ask an adapter as it was trained. ` +
        "Serve it with vLLM, llama-server or Ollama; if this is one of them, say which with `dialect`.",
    );
  }
  const checkUp = () => raw.peek([{ tokens: encoder.tail("Ready?"), allowed: encoder.encode(" yes no") }]);
  return askAdapter(endpoint, raw, encoder, createRetry(http, { ...waiting, checkUp }));
}
