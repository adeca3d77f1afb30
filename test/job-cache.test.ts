import { appendFileSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type LanguageModel, silentReporter } from "@erekit/ere-types";
import { openWorkCache } from "@erekit/store";
import { estimateJob } from "erekit";
import { expect, test, vi } from "vitest";
import { cacheClassifier } from "../packages/erekit/src/models/cache-classifier.ts";
import { cacheWholeCalls } from "../packages/erekit/src/models/language/cache-answers.ts";
import { scratchFolder } from "./support/ere.ts";
import { collect, countAsked, mockFor, reports, runOn } from "./support/jobs.ts";
import { status } from "./support/mock-server.ts";

const scratch = scratchFolder();
const open = (name) => openWorkCache(scratch.path(name), silentReporter);
const filesOf = (name) =>
  readdirSync(scratch.path(name), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".log"))
    .map((path) => scratch.path(name, path));

test("answers are kept by model, prompt and settings, and not by a document's id or a threshold", async () => {
  const mock = await mockFor("ollama");
  const cache = scratch.path("keys");
  async function asked(documents, options = {}) {
    mock.received.length = 0;
    await runOn(mock, documents, { cache, ...options });
    return countAsked(mock);
  }
  expect(await asked(reports(1))).toBe(3);
  expect(await estimateJob(reports(2), { server: mock.url, tasks: ["causal"], cache })).toMatchObject({
    questions: 6,
    cached: 3,
    requests: 3,
  });
  expect(await asked(reports(2))).toBe(3);
  expect(await asked([{ ...reports(1)[0], id: "renamed" }], { minConfidence: 0.9, concurrency: 1 })).toBe(0);
  expect(await asked(reports(1), { cache: false })).toBe(3);
  expect(await asked(reports(1), { greedy: true })).toBe(3);
  expect(await asked(reports(1), { greedy: true, maxAnswerTokens: 99 })).toBe(3);
  mock.options.digest = "other weights";
  expect(await asked(reports(1))).toBe(3);
});

test.each(["vllm", "llama-server", "openai"])(
  "%s tells only a name, so its answers only resume their job",
  async (dialect) => {
    const mock = await mockFor(dialect, {
      mischief: ({ context }) => context.includes("Seal 1") && status(400),
    });
    const reporter = { note: vi.fn(), progress() {} };
    const options = { cache: scratch.path(dialect), reporter };
    async function asked(documents, more = {}) {
      mock.received.length = 0;
      await runOn(mock, documents, { ...options, ...more });
      return countAsked(mock);
    }
    await asked(reports(2));
    mock.options.mischief = undefined;
    expect(await estimateJob(reports(2), { ...options, server: mock.url, tasks: ["causal"] })).toMatchObject({
      cached: 3,
    });
    expect(await asked(reports(2), { shard: "1/2" })).toBe(3);
    expect(await asked(reports(2))).toBe(3);
    expect(reporter.note).toHaveBeenLastCalledWith("Reused 3 answers kept to resume this job.");
    expect(filesOf(dialect)).toEqual([]);
    expect(await asked(reports(2))).toBe(6);
  },
);

test.skipIf(process.platform === "win32")("only its owner can read it", () => {
  open("private")("topic").set("key", "words");
  const [file] = filesOf("private");
  const modes = [scratch.path("private"), join(file, ".."), file].map((path) => statSync(path).mode & 0o777);
  expect(modes).toEqual([0o700, 0o700, 0o600]);
});

test("a line torn at any point is not used, and harms no later one", () => {
  open("torn")("topic").set("key", { chances: [0.125, 0.5] });
  const [file] = filesOf("torn");
  const whole = readFileSync(file, "utf8");
  for (let length = 0; length < whole.length - 1; length++) {
    writeFileSync(file, whole.slice(0, length));
    expect(open("torn")("topic").get("key")).toBeUndefined();
    appendFileSync(file, whole);
    expect(open("torn")("topic").get("key")).toEqual({ chances: [0.125, 0.5] });
  }
});

test("no file grows with the job, though every question has one context", () => {
  const cache = open("large");
  for (let at = 0; at < 100; at++) cache("topic").set(at, `${at} `.repeat(5000));
  expect(Math.max(...filesOf("large").map((path) => statSync(path).size))).toBeLessThan(300_000);
  for (let at = 0; at < 100; at++) expect(cache("topic").get(at)).toBe(`${at} `.repeat(5000));
});

test("what has lain unused for a month is cleared as more is written", () => {
  open("old")("topic").set("key", "old");
  const long = new Date(Date.now() - 31 * 24 * 3600_000);
  utimesSync(filesOf("old")[0], long, long);
  const cache = open("old");
  for (let at = 0; at < 1500; at++) cache(at).set("key", "new");
  expect(filesOf("old")).toHaveLength(1500);
  expect(cache("topic").get("key")).toBeUndefined();
});

test("a cache that cannot be written is mentioned once, and the job goes on", async () => {
  const reporter = { note: vi.fn(), progress() {} };
  const graphs = await runOn(await mockFor("vllm"), reports(3), {
    cache: scratch.write("a file", ""),
    reporter,
  });
  expect(graphs.map(({ relations }) => relations.length)).toEqual([2, 2, 2]);
  expect(reporter.note.mock.calls).toEqual([[expect.stringContaining("cannot be written")]]);
});

test("a model whose numbers depend on the batch gives the same after it was stopped halfway", async () => {
  let calls = 0;
  const model: LanguageModel = {
    fits: () => true,
    async *answer(requests) {
      calls++;
      for (const { id } of requests) yield { id, text: `one of ${requests.length}`, finish: "stop" };
    },
  };
  const cached = cacheWholeCalls(model, open("whole"), "model");
  const requests = ["a", "b", "c"].map((id) => ({ id, prompt: { context: "text", tail: id }, maxTokens: 9 }));
  for await (const _ of cached.answer(requests)) break;
  const resumed = await collect(cached.answer(requests));
  expect(resumed.map(({ text }) => text)).toEqual(["one of 3", "one of 3", "one of 3"]);
  expect(await collect(cached.answer(requests))).toEqual(resumed);
  expect(calls).toBe(2);
});

test("a classifier is run again only for other mentions, tasks or weights", async () => {
  const link = vi.fn(async () => ({ pairs: [], problems: [] }));
  const [{ text, mentions }] = reports(1);
  const run = (identity, passage, tasks) =>
    cacheClassifier({ linker: { link } }, open("classifier"), identity).linker.link(
      { text, mentions, ...passage },
      tasks,
    );
  await run("a", {}, []);
  await run("a", { id: "renamed" }, []);
  expect(link).toHaveBeenCalledTimes(1);
  await run("b", {}, []);
  await run("a", { mentions: mentions.slice(1) }, []);
  await run("a", {}, [{ name: "causal" }]);
  expect(link).toHaveBeenCalledTimes(4);
});
