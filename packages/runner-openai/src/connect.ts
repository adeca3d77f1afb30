import { EreError, type LanguageModel, type Reporter, type Request } from "@erekit/ere-types";
import type { Adapter } from "./ask-adapter.ts";
import { chooseAsker } from "./choose-asker.ts";
import { type DialectName, findEndpoint } from "./dialects/find-endpoint.ts";
import type { Wanted } from "./dialects/model-list.ts";
import type { Cost } from "./estimate.ts";
import { findKey, parseAddress } from "./http/address.ts";
import { createHttp } from "./http/create-http.ts";
import { createRetry } from "./http/retry.ts";
import { schedule } from "./schedule.ts";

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
  /** Whether `identity` changes with the weights. If not, other weights may come under the same one. */
  readonly isPinned: boolean;
  readonly concurrency: number;
  estimate(requests: readonly Request[]): Cost;
  /** Drops whatever is in flight. */
  close(): Promise<void>;
}

/** Raise it when a change here would change the answers, so that the cached ones are not used. */
const WAY_OF_ASKING = 1;

/** Finds out what the server is and that it has the model. */
export async function connect(options: ConnectOptions): Promise<ServedModel> {
  const { name, likelyName, context, adapter, reporter } = options;
  const { rate = Infinity, timeout = 300, patience = 300 } = options;
  const limits = { concurrency: options.concurrency, context, rate, timeout, patience };
  for (const [option, value] of Object.entries(limits)) {
    if (value !== undefined && !(value > 0))
      throw new EreError("usage", `${option} must be above 0, not ${value}.`);
  }
  const address = parseAddress(options.url);
  const http = createHttp(address, { key: findKey(address, options.keyEnv), timeout, rate });
  const waiting = { patience, timeout, reporter };
  try {
    const retry = createRetry(http, waiting);
    const endpoint = await retry(() => findEndpoint(http, options.dialect, { name, likelyName, context }));
    const asker = await chooseAsker(http, endpoint, adapter, waiting);
    const { concurrency = endpoint.concurrency } = options;
    return {
      identity: [WAY_OF_ASKING, endpoint.identity, adapter?.identity],
      isPinned: endpoint.isPinned ?? false,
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
