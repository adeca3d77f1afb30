import { EreError, type LanguageModel, type Reporter, type Request } from "@erekit/ere-types";
import { type Adapter, askAdapter } from "./ask-adapter.js";
import type { Asker } from "./asker.js";
import { askChat } from "./chat/ask-chat.js";
import type { Endpoint } from "./dialects/dialect.js";
import { type DialectName, findEndpoint } from "./dialects/find-endpoint.js";
import type { Wanted } from "./dialects/model-list.js";
import type { Cost } from "./estimate.js";
import { findKey, parseAddress } from "./http/address.js";
import { createHttp, type Http } from "./http/create-http.js";
import { createPersist, type PersistOptions } from "./http/persist.js";
import { schedule } from "./schedule.js";

export interface ServerSettings {
  /** Default: recognised. */
  readonly dialect?: DialectName | undefined;
  /** The environment variable that holds this server's key. Default: a vendor's own, for that vendor alone. */
  readonly keyEnv?: string | undefined;
  /** The most requests at once. Default: by the server. */
  readonly concurrency?: number | undefined;
  /** The most requests a minute. */
  readonly rate?: number | undefined;
  /** The seconds that one request may take. Default: 300. */
  readonly timeout?: number | undefined;
  /** The seconds to wait for a server that is down or busy. Default: 300. */
  readonly patience?: number | undefined;
  /** The model's context length in tokens. Default: what the server says. */
  readonly context?: number | undefined;
}

export interface ConnectOptions extends ServerSettings, Wanted {
  readonly url: string;
  /** Without it, the model is asked as a chat model. */
  readonly adapter?: Adapter | undefined;
  readonly reporter: Reporter;
}

export interface ServedModel extends LanguageModel {
  /** JSON of all that its answers depend on, beside the requests. It holds no key. */
  readonly identity: unknown;
  readonly concurrency: number;
  estimate(requests: readonly Request[]): Cost;
  /** Drops whatever is in flight. */
  close(): Promise<void>;
}

/** Raise it when a change here would change the answers, so that the cached ones are not used. */
const WAY_OF_ASKING = 1;

/** Finds out what the server is and that it has the model. */
export async function connect(options: ConnectOptions): Promise<ServedModel> {
  const {
    name,
    likelyName,
    context,
    adapter,
    reporter,
    rate = Infinity,
    timeout = 300,
    patience = 300,
  } = options;
  for (const [option, value] of Object.entries({
    concurrency: options.concurrency,
    context,
    rate,
    timeout,
    patience,
  }))
    if (value !== undefined && !(value > 0))
      throw new EreError("usage", `${option} must be above 0, not ${value}.`);
  const address = parseAddress(options.url);
  const http = createHttp(address, { key: findKey(address, options.keyEnv), timeout, rate });
  const waiting = { patience, timeout, reporter };
  try {
    const endpoint = await createPersist(
      http,
      waiting,
    )(() => findEndpoint(http, options.dialect, { name, likelyName, context }));
    const asker = await chooseAsker(http, endpoint, adapter, waiting);
    const { concurrency = endpoint.concurrency } = options;
    return {
      identity: [WAY_OF_ASKING, endpoint.identity, adapter?.identity],
      concurrency,
      fits: asker.fits,
      estimate: asker.estimate,
      answer: schedule(asker, { ...endpoint, concurrency }),
      close: http.close,
    };
  } catch (error) {
    await http.close();
    throw error;
  }
}

/** Each way of asking has a check of its own kind, so that a field which the server refuses is found at once. */
async function chooseAsker(
  http: Http,
  endpoint: Endpoint,
  adapter: Adapter | undefined,
  waiting: PersistOptions,
): Promise<Asker> {
  if (!adapter) {
    const grammar = {
      openings: ["ready:"],
      items: [" yes"],
      empty: " none",
      itemSeparator: ",",
      listSeparator: ";",
    };
    const checkUp = () =>
      endpoint.chat({
        messages: [
          { role: "system", content: "Be brief." },
          { role: "user", content: "Ready?" },
        ],
        grammar,
        maxTokens: 16,
      });
    return askChat(endpoint, createPersist(http, { ...waiting, checkUp }));
  }
  const { encoder, loadSpeller } = adapter;
  const raw = await endpoint.raw?.({ endOfTurn: encoder.endOfTurn, loadSpeller });
  if (!raw) {
    throw new EreError(
      "usage",
      `${http.origin} is taken for a chat API, which cannot ask an adapter as it was trained. ` +
        "Serve it with vLLM, llama-server or Ollama; if this is one of them, say which with --dialect.",
    );
  }
  const checkUp = () => raw.peek([{ tokens: encoder.tail("Ready?"), allowed: encoder.encode(" yes no") }]);
  return askAdapter(endpoint, raw, encoder, createPersist(http, { ...waiting, checkUp }));
}
