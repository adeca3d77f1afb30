import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Message } from "@erekit/prompts";
import { type Body, DIALECTS, type DialectName, type MockModel, Refusal } from "./mock-dialects.ts";

export interface Received {
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: Body;
  readonly at: number;
  /** The document and the question, for a request that has them. */
  readonly context: string;
  readonly question: string;
}

/** Replies in the server's place, or changes the model for one request. */
export type Mischief = ((response: ServerResponse) => void) | Partial<MockModel>;

export const status =
  (code: number, error: unknown = { message: "Try later" }, headers = {}) =>
  (response: ServerResponse): void =>
    void response.writeHead(code, headers).end(JSON.stringify({ error }));

export const FAULTS = {
  "429": status(429, { message: "Rate limit reached" }, { "retry-after-ms": "5" }),
  "503": status(503),
  "a hang": () => {},
  "a dropped connection": (response) => void response.socket?.destroy(),
  "half a reply": (response) =>
    void response.writeHead(200, { "content-length": 99 }).write('{"cho', () => response.destroy()),
  "bad JSON": (response) => void response.end('{"choices": [{"mess'),
  "JSON of another shape": (response) => void response.end('{"choices": []}'),
  "an ignored grammar": { chat: () => ({ text: "Certainly! Let us look at the events of this text." }) },
} satisfies Record<string, Mischief>;

/** One-pass's answer: each word that ends in "ed" is an event, quoted with the word before it, and causes the next. */
export function quoteChain(question: string): string {
  const document = question.slice(question.indexOf("Document:\n") + "Document:\n".length);
  const events = Array.from(
    document.matchAll(/((?:\b\w+ )?)\b(\w+ed)\b/g),
    ([, before, head], at) => `${at + 1} ${before}[${head}]`,
  );
  const chain = events.length > 1 ? [`cause: ${events.map((_, at) => at + 1).join(">")}`] : [];
  return [...events, ...chain].join("\n") || "none";
}

/** Says that each event causes the next, if that is among the candidates. */
export function answerChain(messages: readonly Message[], lists: readonly string[] | undefined) {
  if (messages[0]?.content.startsWith("Find the events"))
    return { text: quoteChain(messages[1]?.content ?? "") };
  const [, focal, ranges] =
    /A = e(\d+)[^.]*\.(?: Choose B from (.*) only)?/.exec(messages.at(-1)?.content ?? "") ?? [];
  const next = Number(focal) + 1;
  const isCandidate = (ranges ?? `e${next}`).split(", ").some((range) => {
    const [first = 0, last = first] = range.split("-").map((alias) => Number(alias.slice(1)));
    return first <= next && next <= last;
  });
  const word = new RegExp(`< (\\S+) e${next}>`).exec(messages.map(({ content }) => content).join())?.[1];
  const caused = isCandidate && word ? [`e${next} ${word}`] : [];
  if (!lists) return { text: `precondition: none; cause: ${caused[0] ?? "none"}` };
  return {
    text: JSON.stringify(Object.fromEntries(lists.map((list) => [list, list === "cause" ? caused : []]))),
  };
}

export interface MockOptions extends Partial<MockModel> {
  /** Sees each request first. */
  mischief?(request: Received): Mischief | false | undefined;
  /** Milliseconds that a reply takes. */
  latency?: number;
  /** Whether requests are kept in `received`. Default: true. */
  records?: boolean;
  port?: number;
}

/** A server on this machine. `options` may be changed while it runs. */
export async function startMock(dialect: DialectName, options: MockOptions = {}) {
  const received: Received[] = [];
  const load = { now: 0, most: 0 };
  const server = createServer(async (request, response) => {
    load.most = Math.max(load.most, ++load.now);
    response.on("close", () => load.now--);
    const body = JSON.parse((await text(request).catch(() => "")) || "{}");
    // A proxy is sent the whole URL.
    const { pathname: path } = new URL(request.url ?? "", "http://mock");
    const [context = "", question = ""] = (body.messages ?? []).map(({ content }: Message) => content);
    const entry = { path, headers: request.headers, body, at: performance.now(), context, question };
    if (options.records !== false) received.push(entry);

    const mischief = options.mischief?.(entry);
    if (typeof mischief === "function") return mischief(response);
    if (options.latency) await new Promise((resolve) => setTimeout(resolve, options.latency));
    const usual = { name: "mock", context: 8192, truncates: false, chat: answerChain, next: async () => [] };
    try {
      const route = DIALECTS[dialect]({ ...usual, ...options, ...mischief })[path];
      if (!route) throw new Refusal(404, { message: "Not found" });
      response.end(JSON.stringify(await route(body)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      status(error.status, error.error)(response);
    }
  });
  await once(server.listen(options.port ?? 0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    options,
    received,
    load,
    /** The requests that were about a document. */
    questions: () => received.filter(({ question }) => question.startsWith("Task")),
    async close(): Promise<void> {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
