import { mavenEreScheme as scheme } from "@erekit/formats";
import { describe, expect, test } from "vitest";
import { chainOf, storm } from "../../../test/support/documents.ts";
import { causal, methodOf, passageOf, scriptedLinker } from "../../../test/support/scripted-model.ts";
import { explainDocument } from "./explain-document.ts";

const CUT_OFF = { text: "cause: none", finish: "length" } as const;

describe("an answer that is cut off", () => {
  test("is asked again in smaller parts, which give the whole", async () => {
    const [method, gold] = [methodOf(), chainOf(9)];
    const teacher = method.teacher(gold, 0);
    const { linker } = scriptedLinker(method, (request) =>
      request.grammar.items.length > 2 ? CUT_OFF : teacher.answer(request).text,
    );
    const { pairs, problems } = await linker.link(passageOf(gold), causal);
    expect(problems).toEqual([]);
    expect(pairs).toHaveLength(8);
    expect(pairs).toEqual(expect.arrayContaining([...gold.relations]));
  });

  test("however small is a failure, not an empty answer", async () => {
    const { linker, asked } = scriptedLinker(methodOf(), () => CUT_OFF);
    const { pairs, problems } = await linker.link(passageOf(storm), causal);
    expect(pairs).toEqual([]);
    expect(asked).toHaveLength(5 * (1 + 2 + 4));
    expect(problems).toEqual(Array(20).fill(expect.objectContaining({ code: "cut-off", failed: true })));
  });
});

test("PSACI keeps a pair that either end names, and takes the mean of two chances", async () => {
  const link = (script) =>
    scriptedLinker(methodOf({ method: "psaci" }), script).linker.link(passageOf(storm), causal);
  const written = await link(({ id }) => (id.includes("/e1/") ? "cause from: e0" : "none"));
  expect(written.pairs).toEqual([{ source: "storm", label: "CAUSE", target: "flooded" }]);

  const scored = await link(() => ({ text: "", finish: "stop", probabilities: [[0.2], [], [0.6], []] }));
  expect(scored.pairs).toContainEqual({
    source: "storm",
    label: "CAUSE",
    target: "flooded",
    confidence: 0.4,
  });
});

test("a pairwise or whole-document answer that cannot be read fails, and a stray part of one is counted", async () => {
  const codes = async (method: string, text: string) => {
    const { linker } = scriptedLinker(methodOf({ method }), () => text);
    const { pairs, problems } = await linker.link(passageOf(chainOf(2)), causal);
    return [pairs.length, ...new Set(problems.map(({ code, failed }) => (failed ? `${code}!` : code)))];
  };
  expect(await codes("pairwise", "**Label:** Cause.")).toEqual([2]);
  expect(await codes("pairwise", "They are not a cause of each other")).toEqual([0, "unreadable-answer!"]);
  expect(await codes("whole-document", "- <e0 a> CAUSE <e1 b>\ne0 cause e7")).toEqual([1, "unreadable-item"]);
  expect(await codes("whole-document", "")).toEqual([0, "unreadable-answer!"]);
});

describe("a model's own rationales", () => {
  async function explain(method: string, continuation: string | typeof CUT_OFF) {
    const { linker, asked } = scriptedLinker(methodOf({ method }), ({ id }) =>
      id.includes("/e0/") ? continuation : "",
    );
    const graph = await explainDocument(storm, linker, { scheme, tasks: causal, thresholds: {} });
    expect(graph.relations).toMatchObject(storm.relations);
    return { asked, graph, rationale: graph.relations[2].rationale };
  }

  test("go on from the graph's answer, and are asked for only where it names something", async () => {
    const { asked, rationale } = await explain("llmere", "\nchains: e0 cause e1 cause e2");
    expect(asked.map(({ opening }) => opening).sort()).toEqual([
      "cause: e1 flooded, e2 ruined; precondition: none",
      "cause: e2 ruined; precondition: none",
      "cause: none; precondition: e3 sold",
    ]);
    expect(rationale).toMatchObject({ chain: [{ target: "flooded" }, { target: "ruined" }], verified: true });
  });

  test.each([
    ["llmere", "\nchains: e0 cause e4 cause e2", false],
    ["llmere", "\nsame as: e4 sang", false],
    ["psaci", '\ne2: The e0 storm ruined it, as "flooded the valley" shows (e0 cause e1 cause e2)', true],
    ["psaci", "\ne2: The storm ruined it (e0 cause e4 cause e2)", false],
    ["psaci", '\ne2: The storm ruined it, as "the rain fell" shows.', false],
    ["psaci", "\ne2: The storm of 1987 ruined it.", false],
    ["psaci", "\ne2: The storm did it.", false],
  ])("%s: %j is verified: %s", async (method, continuation, verified) => {
    const { rationale, graph } = await explain(method, continuation);
    expect(rationale.verified).toBe(verified);
    expect(rationale.text ?? "").not.toMatch(/e\d/);
    expect(graph.problems).toBeUndefined();
  });

  test("that are cut off keep their whole lines", async () => {
    const { graph } = await explain("psaci", {
      text: "\ne1: The storm flooded it.\ne2: The sto",
      finish: "length",
    });
    expect(graph.relations.map(({ rationale }) => rationale?.text)).toEqual([
      "The storm flooded it.",
      undefined,
      undefined,
      undefined,
    ]);
  });
});
