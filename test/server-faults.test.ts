import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createRandom } from "@erekit/partition";
import { afterEach, describe, expect, test, vi } from "vitest";
import { scratchFolder } from "./support/ere.ts";
import { CHAIN, claims, failures, mockFor, reports, runOn } from "./support/jobs.ts";
import { FAULTS, status } from "./support/mock-server.ts";

const scratch = scratchFolder();
const aboutSecond = ({ context }) => context.includes("Seal 1 ");
const codes = (graph) => failures(graph).map(({ code }) => code);

describe.concurrent.each(["vllm", "llama-server", "ollama", "openai"] as const)("%s", (dialect) => {
  test.for(Object.keys(FAULTS))("gets past %s", async (name, { expect, onTestFinished }) => {
    let struck = 0;
    const mock = await mockFor(
      dialect,
      { mischief: ({ question }) => question !== "" && struck++ < 2 && FAULTS[name] },
      onTestFinished,
    );
    const [graph] = await runOn(mock, reports(1), { timeout: name === "a hang" ? 0.5 : 60 });
    expect([claims(graph), graph.problems]).toEqual([CHAIN, undefined]);
    expect(mock.questions().length).toBeGreaterThanOrEqual(5);
  });

  test("with one request in five failing, the output is a clean run's", async ({
    expect,
    onTestFinished,
  }) => {
    const mock = await mockFor(dialect, {}, onTestFinished);
    const clean = await runOn(mock, reports(40));
    const [random, faults] = [createRandom([dialect]), Object.values(FAULTS)];
    let struck = 0;
    mock.options.mischief = () => random() < 0.2 && faults[struck++ % faults.length];
    const faulty = await runOn(mock, reports(40), { timeout: 1, concurrency: 16 });
    expect(JSON.stringify(faulty)).toBe(JSON.stringify(clean));
    expect(struck).toBeGreaterThan(2 * faults.length);
  });
});

describe.concurrent("a document that always fails is named, stops no other, and is not cached", () => {
  const lasting = { "400": status(400), "403": status(403), "500": status(500), ...FAULTS, "429": undefined };
  test.for(Object.keys(lasting).filter((name) => lasting[name]))(
    "%s",
    async (name, { expect, onTestFinished }) => {
      const mock = await mockFor(
        "vllm",
        { mischief: (request) => aboutSecond(request) && lasting[name] },
        onTestFinished,
      );
      const options = { cache: scratch.path(name), timeout: name === "a hang" ? 0.5 : 60 };
      const graphs = await runOn(mock, reports(3), options);
      expect(graphs.map(claims)).toEqual([CHAIN, [], CHAIN]);
      expect(graphs.map(codes)).toEqual([[], ["no-answer", "no-answer", "no-answer"], []]);

      mock.options.mischief = undefined;
      mock.received.length = 0;
      expect((await runOn(mock, reports(3), { ...options, timeout: 60 })).map(claims)).toEqual([
        CHAIN,
        CHAIN,
        CHAIN,
      ]);
      expect(mock.questions().map(aboutSecond)).toEqual([true, true, true]);
    },
  );
});

test("the server's delay holds back every request", async () => {
  let asked = 0;
  const mock = await mockFor("vllm", {
    mischief: ({ question }) =>
      question !== "" && asked++ === 0 && status(429, "Slow down", { "retry-after": "1" }),
  });
  await runOn(mock, reports(2), { concurrency: 1 });
  const [first, second] = mock.questions();
  expect(second.at - first.at).toBeGreaterThanOrEqual(1000);
});

test.each([
  ["stays down", status(503), "is still not answering: 503"],
  ["asks for a wait of an hour", status(429, "No", { "retry-after": "3600" }), "a wait of 3600 s"],
  ["is out of credit", status(429, { message: "Quota exceeded.", code: "insufficient_quota" }), "Add credit"],
])("a server that %s stops the job, and fails no document", async (_, reply, message) => {
  let asked = 0;
  const mock = await mockFor("vllm", { mischief: () => asked++ > 20 && reply });
  await expect(runOn(mock, reports(5000), { patience: 1 })).rejects.toMatchObject({
    kind: "failed",
    message: expect.stringContaining(message),
  });
  expect(mock.received.length).toBeLessThan(300);
});

test("a server that refuses every request stops the job", async () => {
  const mock = await mockFor("vllm", {
    mischief: ({ question }) => question !== "" && status(400, "No system role"),
  });
  await expect(runOn(mock, reports(5000))).rejects.toThrow(
    "refuses even the simplest request: 400 No system role",
  );
});

test("a server that passes its check but answers about no document stops the job", async () => {
  const mock = await mockFor("vllm", {
    mischief: ({ question }) => question.startsWith("Task") && status(400, "No"),
  });
  await expect(runOn(mock, reports(5000))).rejects.toThrow("100 documents in a row got no usable answer");
  expect(mock.questions().length).toBeLessThan(1000);
});

test("a server whose memory holds two documents at once is given fewer", async () => {
  const crowded = status(500, { message: "Context size has been exceeded." });
  const mock = await mockFor("llama-server", { latency: 10, mischief: () => mock.load.now > 2 && crowded });
  const graphs = await runOn(mock, reports(12));
  expect(graphs.map((graph) => [claims(graph), graph.problems])).toEqual(
    graphs.map(() => [CHAIN, undefined]),
  );
  expect(mock.questions().length).toBeGreaterThan(36);
  expect(mock.questions().length).toBeLessThan(42);
});

test("a server that is not there fails at once", async () => {
  const mock = await mockFor("vllm");
  await mock.close();
  await expect(runOn(mock)).rejects.toThrow("cannot be reached");
});

test.each([
  ["the same model, the job goes on", "mock"],
  ["another model, the job stops", "other"],
])("when the server restarts with %s", async (_, name) => {
  const mock = await mockFor("llama-server", { latency: 5 });
  const outcome = runOn(mock, reports(40)).catch((error) => error);
  await vi.waitUntil(() => mock.questions().length > 10, { interval: 5, timeout: 30_000 });
  await mock.close();
  await sleep(400);
  await mockFor("llama-server", { port: mock.port, name });
  if (name === "mock") expect((await outcome).map(claims)).toEqual(reports(40).map(() => CHAIN));
  else expect((await outcome).message).toContain("now runs other, not mock");
});

describe("a key", () => {
  const KEY = "sk-test/0123456789abcdef";
  afterEach(() => void vi.unstubAllEnvs());
  const keysSeen = (mock) => [...new Set(mock.received.map(({ headers }) => headers.authorization))];

  test("of a vendor goes to no other server", async () => {
    vi.stubEnv("OPENAI_API_KEY", KEY).stubEnv("OLLAMA_API_KEY", KEY).stubEnv("OPENAI_BASE_URL", "");
    const [mock, meant] = [await mockFor("openai"), await mockFor("openai")];
    await runOn(mock);
    vi.stubEnv("OPENAI_BASE_URL", `${meant.url}/v1`);
    await runOn(mock);
    await runOn(meant);
    expect([keysSeen(mock), keysSeen(meant)]).toEqual([[undefined], [`Bearer ${KEY}`]]);
  });

  test("follows no redirect", async () => {
    vi.stubEnv("MY_KEY", KEY);
    const other = await mockFor("vllm");
    const mock = await mockFor("vllm", {
      mischief: ({ path }) => status(307, "", { location: `${other.url}${path}?k=${KEY}` }),
    });
    const { message } = await runOn(mock, reports(1), { keyEnv: "MY_KEY" }).catch((error) => error);
    expect(message).toContain(`redirects to ${other.url},`);
    expect(other.received).toEqual([]);
  });

  test("that is wrong fails at once, and is not quoted", async () => {
    vi.stubEnv("MY_KEY", KEY);
    const mock = await mockFor("openai", {
      mischief: () => status(401, { message: "Incorrect key: sk-tes***cdef" }),
    });
    const { kind, message } = await runOn(mock, reports(9), { keyEnv: "MY_KEY" }).catch((error) => error);
    expect([kind, message]).toEqual(["usage", `${mock.url} answered 401. It does not accept the key.`]);
    expect(mock.received).toHaveLength(1);
  });

  test("that a server echoes is in neither the output nor the cache", async () => {
    vi.stubEnv("MY_KEY", KEY);
    const mock = await mockFor("vllm", {
      chat: () => ({ text: `cause: none; precondition: none; note: ${KEY}` }),
      mischief: (request) =>
        aboutSecond(request) && status(400, `Bad: ${KEY} in /?k=${encodeURIComponent(KEY)}`),
    });
    const cache = scratch.path("echo");
    const output = JSON.stringify(await runOn(mock, reports(2), { keyEnv: "MY_KEY", cache }));
    const files = readdirSync(cache, { recursive: true, encoding: "utf8" }).filter((name) =>
      name.endsWith(".log"),
    );
    const kept = files.map((name) => readFileSync(join(cache, name), "utf8")).join();
    expect(keysSeen(mock)).toEqual([`Bearer ${KEY}`]);
    for (const text of [output, kept]) {
      expect(text).toContain("[key]");
      expect(text).not.toContain("0123456789");
    }
  });

  test("in the URL, or in place of its variable's name, is refused and not quoted", async () => {
    const mock = await mockFor("vllm");
    const mistakes = [
      { server: mock.url.replace("//", "//me:0123456789@") },
      { server: `${mock.url}/v1?key=${KEY}` },
      { keyEnv: KEY },
    ];
    for (const options of mistakes) {
      const { kind, message } = await runOn(mock, reports(1), options).catch((error) => error);
      expect([kind, message]).toEqual(["usage", expect.not.stringContaining("0123456789")]);
    }
    expect(mock.received).toEqual([]);
  });
});
