import { afterEach, expect, test, vi } from "vitest";
import { findKey, parseAddress } from "../http/address.ts";
import { Fault } from "../http/fault.ts";
import { findEndpoint } from "./find-endpoint.ts";

const CALL = {
  messages: [
    { role: "system", content: "A text." },
    { role: "user", content: "Why?" },
  ],
  grammar: { openings: ["cause:"], items: [" e1"], empty: " none", itemSeparator: ",", listSeparator: ";" },
  maxTokens: 20,
} as const;

afterEach(() => vi.unstubAllEnvs());

/** The endpoint of a vendor's address, with a function in the place of the network. */
async function vendor(url, refuse = (_body) => undefined, routes = {}) {
  const sent = [];
  const reply = async (path, schema, body) => {
    const route = routes[new URL(path).pathname];
    if (body?.messages) sent.push(body);
    if (route) return schema.parse(route);
    if (!body) return undefined;
    const refusal = refuse(body);
    if (refusal) throw new Fault("refused", refusal, { status: 400 });
    return schema.parse({ choices: [{ finish_reason: "stop", message: { content: "cause: none" } }] });
  };
  const http = { ...parseAddress(url), send: reply, find: reply };
  return { sent, ...(await findEndpoint(http, undefined, { name: "m", context: undefined })) };
}

test("OpenAI is asked to store nothing, not to reason, and to cache the system turn", async () => {
  const { chat, sent } = await vendor("api.openai.com");
  await chat(CALL);
  await chat({ ...CALL, messages: [CALL.messages[0], { role: "user", content: "How?" }] });
  expect(sent[0]).toMatchObject({ store: false, reasoning_effort: "none", max_completion_tokens: 20 });
  expect(sent[0]).not.toHaveProperty("max_tokens");
  expect(sent[0].messages[0].content).toEqual([
    { type: "text", text: "A text.", prompt_cache_breakpoint: { mode: "explicit" } },
  ]);
  expect(sent[0].prompt_cache_key).toHaveLength(64);
  expect(sent[1].prompt_cache_key).toBe(sent[0].prompt_cache_key);
});

test("a model that must reason is asked for little, however many requests were refused together", async () => {
  const { chat, sent } = await vendor("api.openai.com", (body) => {
    if (body.reasoning_effort === "none")
      return "'reasoning_effort' does not support 'none' with this model.";
    if ("temperature" in body) return "'temperature' is not supported with reasoning.";
    return (
      Array.isArray(body.messages[0].content) && "prompt_cache_breakpoint is not supported on this model"
    );
  });
  await Promise.all([chat(CALL), chat(CALL), chat(CALL)]);
  expect(sent.at(-1)).toMatchObject({ reasoning_effort: "low", store: false });
  expect(sent.at(-1).messages[0].content).toBe("A text.");
});

test("a model that cannot reason is not asked to", async () => {
  const { chat, sent } = await vendor(
    "api.openai.com",
    (body) => body.reasoning_effort && "Unrecognized request argument supplied: reasoning_effort",
  );
  await chat(CALL);
  expect(sent.map((body) => body.reasoning_effort)).toEqual(["none", "low", undefined]);
});

test("a service that would ignore a schema is asked for the wording's line", async () => {
  const ollama = (more) => ({
    "/api/version": { version: "0.33.0" },
    "/api/tags": { models: [{ name: "m", ...more }] },
    "/api/show": {},
    "/api/chat": { done: true, message: { content: "cause: none" } },
  });
  for (const { chat, sent } of [
    await vendor("api.anthropic.com"),
    await vendor("ollama.com", undefined, ollama({})),
    await vendor("localhost:11434", undefined, ollama({ remote_host: "https://ollama.com:443" })),
  ]) {
    await chat(CALL);
    expect(sent[0].messages).toEqual(CALL.messages);
    expect(sent[0].response_format ?? sent[0].format).toBeUndefined();
  }
});

test("each vendor's key goes to that vendor alone, and Gemini's address needs no path", () => {
  for (const name of ["OPENAI", "ANTHROPIC", "GEMINI"]) vi.stubEnv(`${name}_API_KEY`, name);
  vi.stubEnv("OPENAI_BASE_URL", "");
  const gemini = "generativelanguage.googleapis.com";
  const hosts = ["api.openai.com", "api.anthropic.com", gemini, "http://api.anthropic.com", "example.test"];
  expect(hosts.map((host) => findKey(parseAddress(host), undefined))).toEqual([
    "OPENAI",
    "ANTHROPIC",
    "GEMINI",
    undefined,
    undefined,
  ]);
  expect(parseAddress(gemini)).toEqual(parseAddress(`https://${gemini}/v1beta/openai/`));
});
