import { ContextOverflow, EreError } from "@erekit/ere-types";
import * as z from "zod";

/**
 * - `busy`: the server asks for fewer requests.
 * - `crowded`: the requests in flight together outgrew its memory.
 * - `unreachable`: nothing is listening.
 * - `timeout`, `broken`: no usable reply, for which either the server or the request may be to blame.
 * - `refused`: the same request would be refused again.
 */
export type FaultKind = "busy" | "crowded" | "unreachable" | "timeout" | "broken" | "refused";

/** One attempt's failure. Its message holds no secret. */
export class Fault extends Error {
  readonly kind: FaultKind;
  readonly status: number | undefined;
  /** The seconds that the server asked us to wait. */
  readonly delay: number;

  constructor(
    kind: FaultKind,
    message: string,
    { status, delay = 0 }: { status?: number; delay?: number } = {},
  ) {
    super(message);
    this.kind = kind;
    this.status = status;
    this.delay = delay;
  }
}

/** A 401. */
export class KeyRefused extends EreError {}

export interface Refusal {
  readonly origin: string;
  readonly status: number;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly body: string;
  readonly hasKey: boolean;
  redact(text: string): string;
}

const TOO_LONG =
  /context[ _](length|size|window)|maximum (model|allowed) length|max_model_len|(prompt|input) is too long|request too large|input token count.* exceeds/i;
const LONGEST_QUOTE = 300;

/** What a status other than 2xx means. An `EreError` is one that no other request would escape. */
export function explainStatus({ origin, status, headers, body, hasKey, redact }: Refusal): Error {
  if (status < 400) {
    const target = URL.parse(String(headers.location), origin)?.origin ?? "another place";
    const message = `${origin} redirects to ${redact(target)}, and neither a key nor a document is sent on. Give \`server\` the final URL.`;
    return new EreError("usage", message);
  }
  const advice = hasKey
    ? "It does not accept the key"
    : "It needs a key: name its environment variable with `keyEnv`";
  // These bodies quote parts of the key.
  if (status === 401) return new KeyRefused("usage", `${origin} answered 401. ${advice}.`);
  if (status === 403) return new Fault("refused", `403. ${advice}, or forbids this request`, { status });

  const said = redact(messageIn(body))
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, LONGEST_QUOTE);
  const message = `${status} ${said}`.trim();
  // llama-server's slots share one context by default, though each claims all of it.
  if (status === 500 && said.startsWith("Context size has been exceeded"))
    return new Fault("crowded", message);
  if (status === 413 || TOO_LONG.test(said)) return new ContextOverflow(message);
  if (status === 402 || body.includes("insufficient_quota"))
    return new EreError("failed", `${origin} answered ${message} Add credit, and run the command again.`);
  const isPassing = status >= 500 || status === 408 || status === 409;
  const kind = status === 429 ? "busy" : isPassing ? "broken" : "refused";
  return new Fault(kind, message, { status, delay: delayIn(headers) });
}

const described = z.object({ message: z.string() }).transform(({ message }) => message);
const errorSchema = z.union([
  z.object({ error: z.union([z.string(), described]) }).transform(({ error }) => error),
  described,
]);

function messageIn(body: string): string {
  try {
    const value = JSON.parse(body);
    // Gemini wraps its error in an array.
    return errorSchema.safeParse([value].flat()[0]).data ?? JSON.stringify(value);
  } catch {
    return body.trimStart().startsWith("<") ? "" : body;
  }
}

function delayIn(headers: Refusal["headers"]): number {
  const after = String(headers["retry-after"]);
  const readings = [
    Number(headers["retry-after-ms"]) / 1000,
    Number(after),
    (Date.parse(after) - Date.now()) / 1000,
  ];
  return Math.max(0, readings.find(Number.isFinite) ?? 0);
}

const UNREACHABLE =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)(UNREACH|DOWN)|UND_ERR_(CONNECT_TIMEOUT|PRX_CONN))$/;

/** What a request that got no status means. Only the code is shown, since a message might quote a header. */
export function explainSilence(origin: string, error: unknown): Error {
  const { code = "no reason given", message } = error as NodeJS.ErrnoException;
  const [, refusal] = /^Proxy .*\((4\d\d)\)/.exec(message) ?? [];
  if (refusal) {
    const fix = "Check HTTP_PROXY and HTTPS_PROXY, with their password, or name this host in NO_PROXY.";
    return new EreError("usage", `The proxy refuses to reach ${origin} (${refusal}). ${fix}`);
  }
  if (/CERT|SSL|TLS|UNABLE_TO_/.test(code)) {
    const fix = "Check for http or https in the URL; NODE_EXTRA_CA_CERTS names a private authority.";
    return new EreError("usage", `There is no secure connection to ${origin} (${code}). ${fix}`);
  }
  if (code === "UND_ERR_INVALID_ARG")
    return new EreError("usage", "The key holds a character that no key can. Copy it again.");
  if (UNREACHABLE.test(code)) return new Fault("unreachable", `no connection (${code})`);
  return new Fault("broken", `the connection was dropped (${code})`);
}
