import { afterEach, describe, expect, test, vi } from "vitest";
import { CHAIN, claims, failures, mockFor, reports, runOn } from "./support/jobs.ts";
import { status } from "./support/mock-server.ts";

const json = (code, body) => (response) => void response.writeHead(code).end(JSON.stringify(body));

/** The check for a server that truncates. */
const isPadded = (question) => question.includes(" and and");

afterEach(() => vi.unstubAllEnvs());

test("every request asks the service to store nothing, unless it knows no such field", async () => {
  const mock = await mockFor("openai");
  await runOn(mock);
  expect(new Set(mock.questions().map(({ body }) => body.store))).toEqual(new Set([false]));
  const error = { message: 'Invalid JSON payload received. Unknown name "store": Cannot find field.' };
  mock.options.mischief = ({ body }) => "store" in body && json(400, [{ error }]);
  expect(claims((await runOn(mock))[0])).toEqual(CHAIN);
});

test("a key that opens only the chat route is enough for a named model", async () => {
  vi.stubEnv("MY_KEY", "made-up-key");
  const mock = await mockFor("openai", { mischief: ({ body }) => !body.messages && status(401) });
  expect(claims((await runOn(mock, reports(1), { model: "mock", keyEnv: "MY_KEY" }))[0])).toEqual(CHAIN);
  mock.options.mischief = () => status(401);
  await expect(runOn(mock, reports(1), { model: "mock", keyEnv: "MY_KEY" })).rejects.toThrow(
    "not accept the key",
  );
});

test.each([
  ["nothing written", { message: { content: "" } }, undefined],
  ["no message", {}, undefined],
  [
    "a total beyond what is shown",
    { message: { content: "{" } },
    { prompt_tokens: 9, completion_tokens: 1, total_tokens: 90 },
  ],
])("reasoning that shows only as a cut answer with %s is given room", async (_, choice, usage) => {
  const spent = json(200, { choices: [{ finish_reason: "length", ...choice }], usage });
  const mock = await mockFor("openai", {
    mischief: ({ body, question }) => body.max_tokens < 1000 && !isPadded(question) && spent,
  });
  expect(claims((await runOn(mock))[0])).toEqual(CHAIN);
  expect(mock.questions().filter(({ question }) => !isPadded(question))).toHaveLength(4);
});

test("a filter's refusal with no message fails that question at once, and says why", async () => {
  const filtered = json(200, { choices: [{ finish_reason: "content_filter: PROHIBITED_CONTENT" }] });
  const mock = await mockFor("openai", {
    mischief: ({ question }) => question.startsWith("Task") && filtered,
  });
  const [graph] = await runOn(mock);
  expect(failures(graph)[0].message).toContain("content filter");
  expect(mock.questions()).toHaveLength(3);
});

test("an error that is wrapped in an array is read", async () => {
  const error = { code: 400, message: "API key not valid.", status: "INVALID_ARGUMENT" };
  const mock = await mockFor("openai", { mischief: ({ body }) => body.messages && json(400, [{ error }]) });
  await expect(runOn(mock)).rejects.toThrow("simplest request: 400 API key not valid. Check");
});

describe("HTTP_PROXY", () => {
  /** A mock that answers in the place of whatever server it is asked to reach. */
  async function useProxy(options = {}) {
    const proxy = await mockFor("openai", options);
    vi.stubEnv("http_proxy", proxy.url);
    vi.stubEnv("no_proxy", "");
    return proxy;
  }

  test("takes the requests for another machine", async () => {
    const proxy = await useProxy();
    expect(claims((await runOn({ url: "http://models.invalid:8000" }))[0])).toEqual(CHAIN);
    expect(proxy.questions()[0].headers.host).toBe("models.invalid:8000");
  });

  test("sees nothing that is meant for this machine", async () => {
    const proxy = await useProxy();
    expect(claims((await runOn(await mockFor("openai")))[0])).toEqual(CHAIN);
    expect(proxy.received).toEqual([]);
  });

  test("is blamed if it wants a password", async () => {
    await useProxy({ mischief: () => status(407) });
    await expect(runOn({ url: "http://models.invalid:8000" })).rejects.toThrow("The proxy refuses");
  });
});
