import type { EventDocument } from "@erekit/ere-types";
import { describe, expect, test } from "vitest";
import { document, mention, only } from "./documents.fixture.ts";
import { type ScoreOptions, score } from "./index.ts";

const [causal, temporal] = [only("causal"), only("temporal")];
const counts = (tp: number, predicted: number, gold: number) => ({ tp, predicted, gold });
const one = (predicted: EventDocument, gold: EventDocument, options?: ScoreOptions) =>
  score([predicted], [gold], options);

test("counts are pooled over documents, which are paired by id", async () => {
  const gold = [causal("a CAUSE b, b CAUSE c, c CAUSE d"), causal("a CAUSE b", { id: "two" })];
  const report = await score([causal("a CAUSE c", { id: "two" }), causal("a CAUSE b")], gold);
  expect(report.tasks).toEqual({
    causal: { ...counts(1, 2, 4), precision: 1 / 2, recall: 1 / 4, f1: 1 / 3 },
  });
  expect(report).toMatchObject({
    overall: 1 / 3,
    protocol: "official",
    split: "all",
    documents: 2,
    notes: [],
  });
  expect(report.mentions).toBeUndefined();
});

test("unclustered events are singletons, and overall takes the mean of four coreference metrics", async () => {
  const annotated = { tasks: ["causal", "coreference"] };
  const gold = document("a CAUSE b", { annotated, clusters: [["a", "b", "c"]] });
  const report = await one({ ...gold, clusters: [["a", "b"]] }, gold);
  const [muc, b3, ceafe, blanc] = [2 / 3, 11 / 13, 4 / 5, (1 / 2 + 7 / 8) / 2];
  const near = (f1: number) => ({ f1: expect.closeTo(f1, 10) });
  expect(report.tasks.coreference).toMatchObject({
    muc: near(muc),
    b3: near(b3),
    ceafe: near(ceafe),
    blanc: near(blanc),
  });
  expect(report.overall).toBeCloseTo((1 + (muc + b3 + ceafe + blanc) / 4) / 2, 10);
});

test("predictions are read no further ahead than gold", async () => {
  const order: string[] = [];
  function* logged(side: string) {
    for (const id of ["1", "2"]) {
      order.push(side + id);
      yield causal("", { id });
    }
  }
  await score(logged("predicted"), logged("gold"));
  expect(order).toEqual(["gold1", "predicted1", "gold2", "predicted2"]);
});

test("a prediction in the default scheme is mapped to gold's", async () => {
  const gold = temporal("a BEFORE b, b EQUAL c, c BEFORE d", { scheme: "matres" });
  const predicted = temporal("a CONTAINS b, c BEGINS-ON b, d OVERLAP c", { scheme: "maven-ere" });
  expect((await one(predicted, gold)).tasks.temporal).toMatchObject(counts(2, 3, 3));
});

test("what the scores leave out is counted", async () => {
  const gold = temporal("a BEFORE b", { scheme: "event-story-line" });
  const predicted = temporal("a BEFORE b, b BEFORE a, c ENDS-ON d", { scheme: "maven-ere" });
  expect((await one(predicted, gold, { protocol: "directed" })).notes).toMatchObject([
    { code: "unmapped-relations", count: 1 },
    { code: "competing-claims", count: 1 },
  ]);
});

describe("predicted mentions", () => {
  const mentions = [mention("a", "b"), mention("b", "a"), mention("d e", "x"), mention("t", "y")];

  test("are matched by span, whatever their ids", async () => {
    const report = await one(causal("b CAUSE a, b CAUSE x", { mentions }), causal("a CAUSE b, a CAUSE d"));
    expect(report.tasks.causal).toMatchObject(counts(1, 2, 2));
    expect(report.mentions).toMatchObject({ event: counts(2, 3, 5), time: counts(1, 1, 1) });
  });

  test("count against coreference when gold lacks them", async () => {
    const cluster = only("coreference");
    const predicted = cluster("", { mentions, clusters: [["a", "b", "x"]] });
    const { tasks } = await one(predicted, cluster("", { clusters: [["a", "b"]] }));
    expect(tasks.coreference).toMatchObject({ muc: { precision: 1 / 2, recall: 1 }, b3: { recall: 2 / 5 } });
  });

  test("are not judged where gold marks none", async () => {
    const gold = causal("a CAUSE b", {
      mentions: [mention("a"), mention("b")],
      annotated: { tasks: ["causal"], spans: [{ start: 0, end: 6 }] },
    });
    const report = await one(causal("b CAUSE a, b CAUSE x", { mentions }), gold);
    expect(report.tasks.causal).toMatchObject(counts(1, 1, 1));
    expect(report.mentions).toEqual({ event: expect.objectContaining(counts(2, 2, 2)) });
    expect(report.notes).toMatchObject([{ code: "unjudged-mentions", count: 2 }]);
  });

  test("need gold's text", async () => {
    await expect(one(causal("", { mentions, text: "other" }), causal(""))).rejects.toThrow("gold's text");
  });
});

test("breakdowns", async () => {
  const long = {
    id: "long",
    sentences: Array.from({ length: 10 }, (_, start) => ({ start, end: start + 1 })),
  };
  const gold = [causal("a CAUSE b, a PRECONDITION d"), causal("a CAUSE b", long)];
  const predicted = [causal("a CAUSE b, a CAUSE d"), causal("", long)];
  const { by } = await score(predicted, gold, { by: ["label", "distance", "events", "sentences"] });
  expect(by).toMatchObject({
    label: { causal: { CAUSE: counts(1, 2, 2), PRECONDITION: counts(0, 0, 1) } },
    distance: { causal: { within: counts(1, 1, 1), across: counts(0, 1, 2) } },
    events: { causal: { "up to 30": counts(1, 2, 3) } },
    sentences: { causal: { "under 10": counts(1, 2, 2), "10 to 20": counts(0, 0, 1) } },
  });
});

describe("temporal awareness", () => {
  const closed = temporal("a BEFORE b, b BEFORE c, a BEFORE c");
  const awareness = async (predicted: EventDocument, gold = closed) =>
    (await one(predicted, gold, { awareness: true })).awareness;

  test("neither asks for implied relations nor counts them twice", async () => {
    expect(await awareness(temporal("a BEFORE b, b BEFORE c"))).toMatchObject({ f1: 1 });
    expect(await awareness(closed, temporal("a BEFORE b, b BEFORE c"))).toMatchObject({ f1: 1 });
    expect(await awareness(temporal("a BEFORE c, a BEFORE d"))).toMatchObject({
      precision: 1 / 2,
      recall: 0,
    });
  });

  test("gives no credit for a claim that lost its pair", async () => {
    const hedged = temporal("a CONTAINS b 0.9, a BEFORE b 0.1");
    expect(await awareness(hedged)).toMatchObject({ precision: 0, recall: 0 });
  });

  test("gives a cycle no credit for implying everything", async () => {
    const cycle = temporal("c BEFORE b, b BEFORE a, a BEFORE c");
    expect(await awareness(cycle)).toMatchObject({ precision: 1 / 3, recall: 0 });
  });
});

describe("missing work never passes for no relation", () => {
  const gold = [causal("a CAUSE b"), causal("a CAUSE b", { id: "two" })];

  test.each([
    ["timed out", { problems: [{ code: "timeout", message: "timed out", failed: true as const }] }],
    ["It did not attempt causal.", { annotated: { tasks: [] } }],
  ])("%s", async (reason, fields) => {
    const predicted = [causal("a CAUSE b"), causal("", { id: "two", ...fields })];
    await expect(score(predicted, gold)).rejects.toThrow(`"two": ${reason}`);
    await expect(score(gold, gold, { against: predicted })).rejects.toThrow("other prediction");
    expect(await score(predicted, gold, { allowIncomplete: true })).toMatchObject({
      tasks: { causal: counts(1, 1, 2) },
      incomplete: [{ document: "two", reason }],
    });
  });

  test("a task that one side lacks is named, and not scored", async () => {
    const predicted = document("a CAUSE b, a SUBEVENT b", { annotated: { tasks: ["causal", "subevent"] } });
    const labelled = document("a CAUSE b, a BEFORE b", { annotated: { tasks: ["temporal", "causal"] } });
    const report = await one(predicted, labelled);
    expect(Object.keys(report.tasks)).toEqual(["causal"]);
    expect(report.notScored).toEqual({
      temporal: "the prediction did not attempt it",
      subevent: "gold does not annotate it",
    });
    await expect(one(predicted, labelled, { tasks: ["causal", "temporal"] })).rejects.toThrow(
      "did not attempt",
    );
    await expect(one(labelled, labelled, { against: [predicted] })).rejects.toThrow(
      "did not attempt temporal",
    );
  });
});

describe("refusals", () => {
  const [first, second] = [causal(""), causal("", { id: "two" })];
  const clustered = document("", { clusters: [["a", "b"]] });

  test.each<[string, EventDocument[], EventDocument[], ScoreOptions?]>([
    ["Gold has no documents", [first], []],
    ['"one" is unlabelled', [first], [document("", { relations: undefined })]],
    ['missing from the prediction: "two"', [first], [first, second]],
    ['missing from gold: "two"', [first, second], [first]],
    ['the prediction has the document "one" twice', [first, first], [first]],
    ['gold has the document "one" twice', [first], [first, first]],
    ["Cannot score temporal", [temporal("")], [first]],
    ['the label "cause"', [causal("a cause b")], [first]],
    ['"b" is in two clusters', [{ ...clustered, clusters: [["a", "b"], ["b"]] }], [clustered]],
    ["one corpus at a time", [first, second], [first, { ...second, scheme: "matres" }]],
    ["no `sentences`", [first], [{ ...first, sentences: undefined }], { by: ["distance"] }],
    ['no breakdown by "size"', [first], [first], { by: ["size" as never] }],
    ["Awareness needs", [first], [first], { awareness: true }],
    ["above 0", [first], [first], { samples: 0 }],
  ])("%s", async (message, predicted, gold, options) => {
    await expect(score(predicted, gold, options)).rejects.toThrow(message);
  });
});

test("gold that lacks its evaluation pairs gives no causal score, since precision would be perfect", async () => {
  const problems = [{ code: "missing-evaluation-pairs", message: "Keep them beside it." }];
  const predicted = document("a CAUSES b", { scheme: "event-story-line" });
  await expect(score([predicted], [{ ...predicted, problems }])).rejects.toThrow(
    /Cannot score causal.*Keep them/,
  );
});
