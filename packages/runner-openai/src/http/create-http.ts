import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { request } from "undici";
import type * as z from "zod";
import type { Address } from "./address.ts";
import { createDispatcher } from "./create-dispatcher.ts";
import { explainSilence, explainStatus, Fault } from "./fault.ts";

/** Single attempts at one server. Each gives a reply of the schema's shape, or throws. */
export interface Http extends Address {
  readonly hasKey: boolean;
  /** Posts the body as JSON, or with no body, gets. */
  send<T>(url: string, schema: z.ZodType<T>, body?: object): Promise<T>;
  /** Gets a route that this server may lack. */
  find<T>(url: string, schema: z.ZodType<T>): Promise<T | undefined>;
  /** Rejects once it is closed. */
  pause(seconds: number): Promise<void>;
  close(): Promise<void>;
}

export interface HttpOptions {
  readonly key: string | undefined;
  /** Seconds. */
  readonly timeout: number;
  /** Requests a minute. */
  readonly rate: number;
}

/** A shorter key is a stand-in, such as "none", which an answer may hold by right. */
const SHORTEST_SECRET = 8;
/** In milliseconds. Node runs a longer timer at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

function createRedactor(key: string | undefined): (text: string) => string {
  if (!key) return (text) => text;
  const forms = [key, encodeURIComponent(key)].map(RegExp.escape).join("|");
  // A key such as "x" must not spoil the words by which an error is known.
  const pattern = new RegExp(key.length < SHORTEST_SECRET ? `(?<!\\w)(${forms})(?!\\w)` : forms, "g");
  return (text) => text.replace(pattern, "[key]");
}

/** It follows no redirect, so the key and the documents reach this origin alone. */
export function createHttp(address: Address, { key, timeout, rate }: HttpOptions): Http {
  const dispatcher = createDispatcher(address.origin);
  const closed = new AbortController();
  setMaxListeners(0, closed.signal);
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  const redact = createRedactor(key);
  const pause = (seconds: number): Promise<void> =>
    sleep(1000 * seconds, undefined, { signal: closed.signal });

  let nextStart = 0;
  async function waitForTurn(): Promise<void> {
    // The turn is taken on waking, so that requests which slept together do not start together.
    while (nextStart > performance.now()) await pause((nextStart - performance.now()) / 1000);
    closed.signal.throwIfAborted();
    nextStart = performance.now() + 60_000 / rate;
  }

  async function exchange(url: string, body: object | undefined) {
    const expired = new AbortController();
    const timer = setTimeout(() => expired.abort(), Math.min(1000 * timeout, LONGEST_TIMER));
    try {
      const sent = body ? ({ method: "POST", body: JSON.stringify(body) } as const) : {};
      const response = await request(url, { ...sent, headers, dispatcher, signal: expired.signal });
      return { status: response.statusCode, headers: response.headers, body: await response.body.text() };
    } catch (error) {
      closed.signal.throwIfAborted();
      if (expired.signal.aborted) throw new Fault("timeout", `no reply in ${timeout} s`);
      throw explainSilence(address.origin, error);
    } finally {
      clearTimeout(timer);
    }
  }

  async function send<T>(url: string, schema: z.ZodType<T>, body?: object): Promise<T> {
    await waitForTurn();
    const reply = await exchange(url, body);
    if (reply.status >= 300) {
      const error = explainStatus({ ...reply, origin: address.origin, hasKey: Boolean(key), redact });
      // The server's delay holds for every request, not only for this one.
      if (error instanceof Fault) nextStart = Math.max(nextStart, performance.now() + 1000 * error.delay);
      throw error;
    }
    try {
      return schema.parse(JSON.parse(key && key.length >= SHORTEST_SECRET ? redact(reply.body) : reply.body));
    } catch {
      // A site that gives its front page for every route has no such route.
      const isPage = !body && /html/.test(String(reply.headers["content-type"]));
      throw isPage
        ? new Fault("refused", "a web page", { status: 404 })
        : new Fault("broken", "a reply that is not the JSON expected");
    }
  }

  return {
    ...address,
    hasKey: Boolean(key),
    send,
    find: (url, schema) =>
      send(url, schema).catch((error) => {
        if (error instanceof Fault && error.kind === "refused") return undefined;
        throw error;
      }),
    pause,
    async close() {
      closed.abort();
      await dispatcher.destroy();
    },
  };
}
