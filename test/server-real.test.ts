import { silentReporter } from "@erekit/ere-types";
import { connect } from "@erekit/runner-openai";
import { createExtractor } from "erekit";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { marked } from "./support/documents.ts";
import { parseLines, SLOW, scratchFolder } from "./support/ere.ts";
import { collect, failures, mockFor, startEre } from "./support/jobs.ts";
import { LLAMA_SERVER, startLlamaServer } from "./support/llama-server.ts";

if (!LLAMA_SERVER && process.env.CI) throw new Error("CI needs LLAMA_SERVER: see .ci/install-llama-server.");

// With llama.cpp on both sides, a difference is the client's and not another engine's rounding.
vi.mock("@erekit/runner-onnx", () => ({ suitsOnnx: () => false }));

const scratch = scratchFolder();
const document = marked("pump", "A seal [cracked], so oil [leaked] and the pump [stopped].");

async function confidences(options) {
  const extractor = await createExtractor({ model: "llmere-small", tasks: ["causal"], ...options });
  const { pairs, problems } = await extractor.link(document).finally(extractor.close);
  expect(problems).toEqual([]);
  return new Map(pairs.map(({ source, target, confidence }) => [`${source} ${target}`, confidence]));
}

describe.skipIf(!LLAMA_SERVER)("a real llama-server", { timeout: SLOW }, () => {
  let server: Awaited<ReturnType<typeof startLlamaServer>>;
  let inProcess: Map<string, number>;
  beforeAll(async () => {
    server = await startLlamaServer(["--ctx-size", "1024", "--parallel", "1", "--metrics"]);
    inProcess = await confidences({});
  }, SLOW);
  afterAll(() => server?.stop());

  function expectAgreement(served: Map<string, number>) {
    // They differ among themselves by far more than the tolerance.
    expect(Math.max(...inProcess.values()) - Math.min(...inProcess.values())).toBeGreaterThan(0.1);
    expect([...served.keys()].sort()).toEqual([...inProcess.keys()].sort());
    for (const [pair, confidence] of served)
      expect(Math.abs(confidence - inProcess.get(pair))).toBeLessThan(0.04);
  }

  test("gives an adapter's confidences as they are in process", async () => {
    expectAgreement(await confidences({ server: server.url }));
  });

  test.each(["vllm", "ollama"] as const)("and so does its model behind a mock of %s", async (dialect) => {
    const mock = await mockFor(dialect, { adapter: "llmere-small", next: server.next });
    expectAgreement(await confidences({ server: mock.url }));
  });

  test("as an untuned chat model, it keeps to the grammar and reads the document once", async () => {
    // The quote and the backslash go into the grammar, and this server ignores one that it cannot parse.
    const input = scratch.write("in.jsonl", [marked("pump", 'A seal ["cracked\\], so oil [leaked é].')]);
    const args = ["extract", input, "--server", server.url, "--model", "smollm2", "--tasks", "causal"];
    const run = () => startEre(args, { ERE_ANSWER_CACHE: scratch.path("cache") }).ended;
    const { promptTokens } = JSON.parse((await startEre([...args, "--dry-run"]).ended).stdout);

    const before = await server.tokensRead();
    const first = await run();
    const after = await server.tokensRead();
    expect(first.status).toBe(0);
    const [graph] = parseLines(first.stdout);
    expect((graph.problems ?? []).filter(({ code }) => code !== "contradiction")).toEqual([]);
    expect(failures(graph)).toEqual([]);
    // One of the two prompts, and the other's tail.
    expect((after - before) / promptTokens).toBeGreaterThan(0.35);
    expect((after - before) / promptTokens).toBeLessThan(0.6);
  });

  test("it goes on from an opening, stops at the limit, and refuses a prompt beyond its context", async () => {
    const model = await connect({ url: server.url, reporter: silentReporter });
    const ask = (tail) =>
      collect(model.answer([{ id: "q", prompt: { context: "", tail }, opening: "1, 2, 3,", maxTokens: 3 }]));
    expect(await ask("Count to ten.")).toEqual([{ id: "q", text: " 4,", finish: "length" }]);
    expect(model.fits({ context: "", tail: "word ".repeat(1100) })).toBe(false);
    await expect(ask("word ".repeat(1100))).rejects.toThrow("exceeds the available context size");
    await model.close();
  });

  test("prompts that fit each slot but not the context that the slots share are all answered", async () => {
    const small = await startLlamaServer(["--ctx-size", "256"]);
    onTestFinished(small.stop);
    const model = await connect({ url: small.url, reporter: silentReporter });
    const requests = ["a", "b", "c"].map((id) => ({
      id,
      prompt: { context: `${id} `.repeat(140), tail: "Hi" },
      maxTokens: 2,
    }));
    const replies = await collect(model.answer(requests)).finally(model.close);
    expect(replies.map(({ finish }) => finish === "error")).toEqual([false, false, false]);
  });

  test("a wrong model name fails at once", async () => {
    const { status, stderr } = await startEre([
      "extract",
      "examples/story.txt",
      "--server",
      server.url,
      "--model",
      "qwen",
    ]).ended;
    expect([status, stderr]).toEqual([2, expect.stringContaining('has no model "qwen". It has: smollm2')]);
  });
});
