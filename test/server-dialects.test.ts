import { silentReporter } from "@erekit/ere-types";
import { connect } from "@erekit/runner-openai";
import { estimateJob, extract } from "erekit";
import { describe, expect, test } from "vitest";
import { chainOf } from "./support/documents.ts";
import { CHAIN, claims, collect, failures, mockFor, reports, runOn } from "./support/jobs.ts";
import { countTokens } from "./support/mock-dialects.ts";
import { answerChain, status } from "./support/mock-server.ts";

const DIALECTS = ["vllm", "llama-server", "ollama", "openai"] as const;
const chainLinks = (count) => Array.from({ length: count - 1 }, (_, at) => `step${at} CAUSE step${at + 1}`);

async function write(mock, request) {
  const model = await connect({ url: mock.url, reporter: silentReporter });
  const prompt = { context: "A text.", tail: "Why?" };
  const [reply] = await collect(model.answer([{ id: "q", prompt, maxTokens: 20, ...request }]));
  await model.close();
  return [reply.text, reply.finish];
}

describe.each(DIALECTS)("%s", (dialect) => {
  test("is recognised, and gets full instructions with its own constraint, greedily", async () => {
    const mock = await mockFor(dialect);
    const [graph] = await runOn(mock, reports(1), { model: "mock" });
    expect(claims(graph)).toEqual(CHAIN);
    expect(graph.problems).toBeUndefined();

    const [{ body, context }] = mock.questions();
    expect(context).toContain("Form of the answer");
    expect((body.options ?? body).temperature).toBe(0);
    if (dialect === "vllm" || dialect === "ollama")
      expect(body.options ?? body).toMatchObject({ presence_penalty: 0, frequency_penalty: 0 });
    const constraints = {
      vllm: body.structured_outputs?.grammar,
      "llama-server": body.grammar,
      ollama: body.format,
      openai: body.response_format,
    };
    expect(Object.keys(constraints).filter((name) => constraints[name])).toEqual([dialect]);
    expect(JSON.stringify(constraints[dialect])).toContain(
      dialect === "openai" ? "precondition" : "e2 stopped",
    );
  });

  test("a wrong model name fails at once", async () => {
    const mock = await mockFor(dialect);
    await expect(runOn(mock, reports(50), { model: "mokc" })).rejects.toMatchObject({
      kind: "usage",
      message: expect.stringContaining("mokc"),
    });
    expect(mock.questions().length).toBeLessThan(dialect === "openai" ? 33 : 1);
  });

  test("an answer that is cut off is asked again in smaller parts", async () => {
    const mock = await mockFor(dialect, {
      chat: (messages, lists) =>
        messages.at(-1).content.includes("Choose B")
          ? answerChain(messages, lists)
          : { text: "cause: e", isCut: true },
    });
    const [graph] = await runOn(mock);
    expect(claims(graph)).toEqual(CHAIN);
    expect(failures(graph)).toEqual([]);
  });

  test("a document beyond the context is windowed, whether or not the server tells its length", async () => {
    const mock = await mockFor(dialect, { context: 600 });
    const [graph] = await runOn(mock, [chainOf(90)]);
    expect(claims(graph)).toEqual(chainLinks(90));
    expect(graph.problems.map(({ code }) => code)).toEqual(["windowed"]);
  });

  test("writes freely: from an opening, one line only, and up to a limit", async () => {
    const mock = await mockFor(dialect, { chat: () => ({ text: " it rained.\nThen more", isCut: true }) });
    expect(await write(mock, { opening: "Because" })).toEqual([" it rained.\nThen more", "length"]);
    const { body } = mock.received.at(-1);
    const prefills = dialect === "vllm" || dialect === "llama-server";
    expect(body.messages[2]).toEqual({ role: "assistant", content: "Because" });
    expect(body.messages).toHaveLength(prefills ? 3 : 4);
    expect(body.continue_final_message).toBe(dialect === "vllm" ? true : undefined);
    expect(body.max_tokens ?? body.options.num_predict).toBe(20);

    expect(await write(mock, { oneLine: true })).toEqual([" it rained.", "stop"]);
    mock.options.chat = () => ({ text: "<think>\nWell.\n</think>\n```\nIt rained.\n```\nMore" });
    expect(await write(mock, { oneLine: true })).toEqual(["It rained.", "stop"]);
  });

  test("a dry run counts what a run then asks, and asks nothing", async () => {
    const mock = await mockFor(dialect);
    const estimate = await estimateJob(reports(4), { server: mock.url, tasks: ["causal"] });
    expect(mock.received.filter(({ body }) => body.messages)).toEqual([]);
    expect(estimate).toMatchObject({ documents: 4, questions: 12, requests: 12, cached: 0 });
    await runOn(mock, reports(4));
    const asked = mock.questions().filter(({ question }) => !question.includes(" and and"));
    expect(asked).toHaveLength(12);
    const ratio = estimate.promptTokens / countTokens(asked.flatMap(({ body }) => body.messages));
    expect(ratio).toBeGreaterThan(1);
    expect(ratio).toBeLessThan(1.6);
  });
});

test.each([
  ["ollama", 600],
  ["openai", 600],
  ["openai", 900],
] as const)("%s that silently keeps only %i tokens is caught", async (dialect, context) => {
  const mock = await mockFor(dialect, { context, truncates: true });
  const graphs = await runOn(mock, [...reports(1), chainOf(90)]);
  expect(graphs.map(claims)).toEqual([CHAIN, chainLinks(90)]);
  expect(graphs.flatMap(failures)).toEqual([]);
});

test("a context too short for the instructions fails the document, and says so", async () => {
  const [graph] = await runOn(await mockFor("openai", { context: 100 }));
  expect(failures(graph)).toMatchObject([
    { message: expect.stringContaining("outgrows the model's context") },
  ]);
});

test.each([
  ["a reasoning block", (answer) => `<think>Is it cause: e0 cracked?</think>\n\n${answer}`],
  ["a block that the template opened", (answer) => `cause: e0 cracked, maybe.\n</think>${answer}`],
  ["a code fence", (answer) => `\`\`\`json\n${answer}\n\`\`\``],
])("%s is stripped", async (_, wrap) => {
  for (const dialect of ["vllm", "openai"] as const) {
    const mock = await mockFor(dialect, { chat: (...call) => ({ text: wrap(answerChain(...call).text) }) });
    const [graph] = await runOn(mock);
    expect([claims(graph), graph.problems]).toEqual([CHAIN, undefined]);
  }
});

test.each([
  ["stops", { chat: () => ({ text: "<think>Hm, cause: e0", isCut: true }) }],
  [
    "refuses",
    status(400, "Could not finish the message because max_tokens or model output limit was reached."),
  ],
])("a model that reasons past the limit and %s is given room", async (_, outcome) => {
  const mock = await mockFor("openai", {
    mischief: ({ body }) => body.max_tokens < 1000 && outcome,
  });
  const [graph] = await runOn(mock);
  expect([claims(graph), graph.problems]).toEqual([CHAIN, undefined]);
});

test("a model that refuses temperature, max_tokens or a schema is asked without", async () => {
  const refusals = {
    temperature: "Unsupported value: 'temperature' does not support 0 with this model.",
    max_tokens: "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
    response_format: "'response_format' of type 'json_schema' is not supported with this model.",
  };
  const mock = await mockFor("openai", {
    mischief({ body }) {
      const field = Object.keys(refusals).find((name) => name in body);
      return field !== undefined && status(400, { message: refusals[field] });
    },
  });
  expect(claims((await runOn(mock))[0])).toEqual(CHAIN);
  expect(Object.keys(mock.received.at(-1).body)).toEqual([
    "model",
    "messages",
    "max_completion_tokens",
    "store",
  ]);
});

test("for a method of the papers, the built-in model finds the mentions of plain text", async () => {
  const mock = await mockFor("vllm");
  const graph = await extract("The seal cracked and oil leaked.", {
    server: `${mock.url}/v1/`,
    method: "llmere",
    tasks: ["causal"],
  });
  expect(graph.mentions.map(({ text }) => text)).toEqual(["cracked", "leaked"]);
  expect(claims(graph)).toEqual(["e0 CAUSE e1"]);
});

describe("order and limits", () => {
  test("many short documents keep the server busy, and come out in order", async () => {
    let asked = 0;
    // This puts the first document behind the next few.
    const once503 = ({ question }) => question !== "" && asked++ === 0 && status(503);
    const mock = await mockFor("vllm", { latency: 30, mischief: once503 });
    const graphs = await runOn(mock, reports(40), { concurrency: 6 });
    expect(graphs.map(({ id }) => id)).toEqual(reports(40).map(({ id }) => id));
    expect(mock.load.most).toBe(6);
  });

  test("with a shared prefix cache, a document's first question is answered before its others are sent", async () => {
    const mock = await mockFor("vllm", { latency: 50 });
    await runOn(mock, [chainOf(8)]);
    const [first, second] = mock.questions();
    expect(second.at - first.at).toBeGreaterThan(45);
    expect(mock.load.most).toBe(7);
  });

  test("with a cache in each slot, a document's questions go in turn, and each slot has a document", async () => {
    const mock = await mockFor("llama-server", { latency: 20 });
    await runOn(mock, [chainOf(8)]);
    expect(mock.load.most).toBe(1);
    await runOn(mock, reports(12));
    expect(mock.load.most).toBe(4);
  });

  test("--rate spaces the requests", async () => {
    const mock = await mockFor("vllm");
    const started = performance.now();
    await runOn(mock, reports(3), { rate: 1200 });
    expect(mock.received).toHaveLength(10);
    expect(performance.now() - started).toBeGreaterThanOrEqual(9 * 50);
  });
});

test.each([
  [{ concurrency: 4 }, "`concurrency` is for a model on a server"],
  [{ server: "ftp://127.0.0.1" }, "needs a URL"],
  [{ server: "http://127.0.0.1:1", model: "builtin" }, "A server runs language models"],
  [{ server: "http://127.0.0.1:1", model: "no-folder", servedAs: "x" }, "is not one"],
  [{ shard: "0/4" }, "from 1 to n"],
])("%j is wrong usage", async (options, message) => {
  await expect(runOn({ url: undefined }, reports(1), options)).rejects.toMatchObject({
    kind: "usage",
    message: expect.stringContaining(message),
  });
});

test("SGLang is asked with no penalty and no thinking, and a prompt beyond its memory is windowed", async () => {
  const models = JSON.stringify({ data: [{ id: "mock", owned_by: "sglang", max_model_len: 32_768 }] });
  const tooLong = status(400, "Input length (900 tokens) exceeds the maximum allowed length (600 tokens).");
  const mock = await mockFor("vllm", {
    context: 32_768,
    mischief: ({ path, body }) =>
      path === "/v1/models"
        ? (response) => response.end(models)
        : countTokens(body.messages ?? []) > 600 && tooLong,
  });
  const [graph] = await runOn(mock, [chainOf(90)]);
  expect(claims(graph)).toEqual(chainLinks(90));
  expect(mock.questions()[0].body).toMatchObject({
    response_format: { type: "json_schema" },
    repetition_penalty: 1,
    chat_template_kwargs: { enable_thinking: false },
  });
});

test("a timeout longer than any timer is no timeout", async () => {
  const [graph] = await runOn(await mockFor("openai", { latency: 5 }), reports(1), {
    timeout: Infinity,
    patience: 1,
  });
  expect(claims(graph)).toEqual(CHAIN);
});
