import { EreError } from "@erekit/ere-types";
import { GEMINI, KEY_VARIABLES, OLLAMA, OPENAI } from "./vendors.ts";

export interface Address {
  /** All of the URL that a message may show. */
  readonly origin: string;
  /** Where the OpenAI-style routes are, such as `http://host/v1`. */
  readonly api: string;
  /** Where a server's own routes are. */
  readonly root: string;
}

/** Takes the URL as any server's docs give it. It is never quoted, since it may hold a secret. */
export function parseAddress(written: string): Address {
  const trimmed = written.trim();
  // Without a scheme, a port means a server of one's own.
  const scheme = /^(localhost|[^/]+:\d+)(\/|$)/.test(trimmed) ? "http" : "https";
  const url = URL.parse(trimmed.includes("://") ? trimmed : `${scheme}://${trimmed}`);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new EreError("usage", "`server` needs a URL, such as http://localhost:8000.");
  if (url.username || url.password || url.search) {
    throw new EreError(
      "usage",
      "The URL of `server` has a password or a query, which others can see in the list of processes. " +
        "Put the key in an environment variable, and name that with `keyEnv`.",
    );
  }
  const path = url.pathname
    .replace(/\/+$/, "")
    .replace(/\/((chat\/)?completions|models|api(\/chat|\/generate)?)$/, (end) =>
      // OpenRouter's routes are under /api/v1, and Ollama's own under /api.
      end === "/api" && url.protocol === "https:" && url.origin !== OLLAMA ? end : "",
    );
  const versioned = /\/v\d/.test(path) ? path : `${path}/v1`;
  const api =
    url.origin + (url.origin === GEMINI && !path.endsWith("/openai") ? "/v1beta/openai" : versioned);
  return { origin: url.origin, api, root: api.replace(/\/v1$/, "") };
}

/** The key that the user named for this server, or a vendor's own key if this is that vendor. */
export function findKey({ origin }: Address, keyEnv: string | undefined): string | undefined {
  const { env } = process;
  if (keyEnv !== undefined) {
    const key = env[keyEnv]?.trim();
    if (key) return key;
    // Someone may have given the key itself.
    const name = /^[A-Z][A-Z_]*\d{0,2}$/.test(keyEnv) ? keyEnv : "the one given";
    throw new EreError(
      "usage",
      `\`keyEnv\` takes the name of an environment variable, and ${name} is not set.`,
    );
  }
  // OpenAI's own clients send the key wherever OPENAI_BASE_URL says, so that is where it belongs.
  if (origin === URL.parse(env.OPENAI_BASE_URL || OPENAI)?.origin)
    return env.OPENAI_API_KEY?.trim() || undefined;
  return env[KEY_VARIABLES.get(origin) ?? ""]?.trim() || undefined;
}
