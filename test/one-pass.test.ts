import { withoutHash } from "@erekit/prompts";
import { createExtractor, estimateJob, extract, extractFromAnswers, listQuestions } from "erekit";
import { expect, test } from "vitest";
import { readFieldPassage } from "../packages/formats/src/index.ts";
import { toLabelRow } from "../training/builtin/field/to-label-row.ts";
import { scratchFolder } from "./support/ere.ts";
import { collect, mockFor, reports } from "./support/jobs.ts";
import { quoteChain } from "./support/mock-server.ts";

const scratch = scratchFolder();
const TEXT = "🔥 On 4 March 2024 the seal cracked and oil leaked. After the leak, no fire began.";
const events = (graph) => graph.mentions.filter(({ kind }) => kind === "event");
const causes = (graph) => {
  const words = new Map(graph.mentions.map(({ id, text }) => [id, text]));
  return graph.relations.flatMap(({ source, label, target }) =>
    label === "CAUSE" ? `${words.get(source)}>${words.get(target)}` : [],
  );
};
const asked = (mock) => mock.received.filter(({ question }) => question.includes("Document:"));
const steps = (count) =>
  Array.from({ length: count }, (_, at) => `Then part${at}ed with a very loud bang.`).join(" ");
const chain = (count) => Array.from({ length: count - 1 }, (_, at) => `part${at}ed>part${at + 1}ed`);

test("plain text in any language takes one request, as a dry run says", async () => {
  const mock = await mockFor("vllm", {
    chat: () => ({ text: "1 Der [Sturm] | key 2024-03-04\n2 die Brücke [zerstört]\ncause: 1>2" }),
  });
  const text =
    "Der Sturm hat gestern die Brücke zerstört, und die Stadt ist nicht mehr mit dem Zug zu erreichen.";
  const options = { server: mock.url, date: "2024-03-05" };
  expect(await estimateJob([text], options)).toMatchObject({ requests: 1 });
  const graph = await extract(text, options);
  expect([causes(graph), graph.problems]).toEqual([["Sturm>zerstört"], undefined]);
  expect(events(graph)[0]).toMatchObject({
    id: "e0",
    key: true,
    when: "2024-03-04",
    phrase: { start: 0, end: 9 },
  });
  expect(asked(mock).map(({ question }) => question)).toEqual([
    `Date of writing: 2024-03-05\nDocument:\n${text}`,
  ]);
});

test("quotations that are not found are asked for once more, and then counted", async () => {
  const mock = await mockFor("vllm", {
    chat: ([, { content }]) => ({
      text: content.includes("2 the oil [spilled]\n3 a [blast]\n")
        ? "1 no [fire]\n2 oil [leaked]\n3 a loud [blast]"
        : "1 seal [cracked]\n2 the oil [spilled] | key\n3 a [blast]\ncause: 1>2>3",
    }),
  });
  const graph = await extract(TEXT, { server: mock.url });
  expect(events(graph)).toMatchObject([{ text: "cracked" }, { text: "leaked", key: true }]);
  expect(causes(graph)).toEqual(["cracked>leaked"]);
  expect(graph.problems).toEqual([
    { code: "unfound-quotation", message: expect.stringContaining("[blast]") },
  ]);
  expect(asked(mock)).toHaveLength(2);
});

test("a long document's windows, and the halves of an answer that was cut off, are joined into one graph", async () => {
  const mock = await mockFor("vllm", {
    context: 100_000,
    chat: ([, { content }]) => ({ text: quoteChain(content), isCut: content.length > 6000 }),
  });
  const graph = await extract(steps(500), { server: mock.url, tasks: ["causal"] });
  expect(causes(graph)).toEqual(chain(500));
  expect(events(graph)).toHaveLength(500);
  expect(graph.problems.map(({ code }) => code)).toEqual(["windowed"]);
});

test("two windows that choose different heads in the same words make one event", async () => {
  const text = `${"Calm. ".repeat(1000)}We made a trip. ${"Calm. ".repeat(700)}It ended.`;
  const mock = await mockFor("vllm", {
    context: 100_000,
    chat: ([, { content }]) => ({
      text: content.includes("ended") ? "1 made a [trip]\n2 It [ended]\ncause: 1>2" : "1 We [made] a trip",
    }),
  });
  const graph = await extract(text, { server: mock.url });
  expect([events(graph).length, causes(graph)]).toEqual([2, ["made>ended"]]);
});

test("documents that bring their mentions keep the papers' method, unless one-pass is named", async () => {
  const ids = async (options) =>
    (
      await collect(
        listQuestions([...reports(1), { id: "plain", text: TEXT }], { tasks: ["causal"], ...options }),
      )
    ).map(({ id }) => withoutHash(id));
  expect(await ids({})).toEqual(["r0/causal/e0/0", "r0/causal/e1/0", "r0/causal/e2/0", "plain/events"]);
  expect(await ids({ method: "one-pass" })).toEqual(["r0/links", "plain/events"]);
});

test.each([{ explain: true }, { shortlist: 3 }, { partition: 5 }])("one-pass refuses %j", async (options) => {
  const mock = await mockFor("vllm");
  await expect(createExtractor({ server: mock.url, method: "one-pass", ...options })).rejects.toMatchObject({
    kind: "usage",
  });
});

test("an answer from a file becomes a row of the project's labels, which reads back as the same events", async () => {
  const text = `1 the seal [cracked] | key 2024-03-04
2 oil [leaked]
3 the [leak] | =2
4 no [fire] | not
cause: 1>2
order: 1<3`;
  const [{ id }] = await collect(listQuestions([{ id: "d", text: TEXT }]));
  const answers = scratch.write("answers.jsonl", [{ id, text }]);
  const [graph] = await collect(extractFromAnswers([{ id: "d", text: TEXT }], answers));
  const row = toLabelRow(graph);
  expect(row).toEqual({
    id: "d",
    events: [
      { id: "1", start: 27, end: 34, phrase: [18, 34], key: true, when: "2024-03-04" },
      { id: "2", start: 43, end: 49, phrase: [39, 49] },
      { id: "3", start: 61, end: 65, phrase: [57, 65], same: "2" },
      { id: "4", start: 70, end: 74, phrase: [67, 74], status: "negated" },
    ],
    ...{ cause: [["1", "2"]], enable: [], part: [], order: [["1", "2"]] },
  });
  const spans = ({ text, start, phrase }) => [text, start, phrase];
  expect(readFieldPassage({ ...row, text: TEXT }, "row").mentions.map(spans)).toEqual(
    events(graph).map(spans),
  );
});
