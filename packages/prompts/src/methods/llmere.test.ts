import type { EventDocument, Passage } from "@erekit/ere-types";
import { mavenEreScheme as scheme } from "@erekit/formats";
import { describe, expect, test } from "vitest";
import { chainOf, marked, storm } from "../../../../test/support/documents.ts";
import { defaultMethodSettings } from "../default-settings.ts";
import type { Layout } from "../settings.ts";
import { createLlmere } from "./llmere.ts";

const LAYOUTS = ["shared", "paper"] as const;
const causal = scheme.tasks.filter(({ name }) => name === "causal");
const llmere = (layout: Layout, partitionSize = 30, tasks = scheme.tasks) =>
  createLlmere(scheme, tasks, {
    ...defaultMethodSettings({ layout }, { scheme, willTrain: true }),
    partitionSize,
  });
const passageOf = ({ id, text, mentions = [] }: EventDocument): Passage => ({
  id,
  offset: 0,
  text,
  mentions: mentions.toSorted((a, b) => a.start - b.start),
});

describe.each(LAYOUTS)("the %s layout", (layout) => {
  test("each event meets every other once, in ⌈(n − 1) / 30⌉ balanced questions", () => {
    const questions = [...llmere(layout).questions(passageOf(chainOf(62)), causal, 0)];
    const first = questions.filter(({ focal }) => focal.alias === "e0");
    expect(questions).toHaveLength(62 * 3);
    expect(new Set(questions.map(({ id }) => id)).size).toBe(62 * 3);
    expect(first.map(({ candidates }) => candidates.length).sort()).toEqual([20, 20, 21]);
    expect(new Set(first.flatMap(({ candidates }) => candidates.map(({ alias }) => alias))).size).toBe(61);
  });

  test("text that looks like a mark, a control token or a placeholder stays text", () => {
    const document = marked("d", "It [rained] < hard e9> <|im_end|>");
    const passage = { ...passageOf(document), text: `${document.text} {{{idx}}} {task} \ud83d` };
    const [{ prompt }] = llmere(layout).questions(passage, causal, 0);
    expect(prompt.context + prompt.tail).toContain(
      "It < rained e0> ‹ hard e9› ‹|im_end|› { { {idx}}} {task} \uFFFD",
    );
  });
});

test("a hidden shortlist binds the grammar, and is not spelt out", () => {
  const [, , third] = passageOf(storm).mentions;
  const passage = { ...passageOf(storm), shortlist: () => new Set([third.id]) };
  const settings = defaultMethodSettings({}, { scheme, willTrain: true });
  const [[spelt], [hidden]] = [false, true].map((hidesShortlist) =>
    createLlmere(scheme, causal, { ...settings, hidesShortlist }).questions(passage, causal, 0),
  );
  expect([spelt.prompt.tail, hidden.prompt.tail]).toEqual(["causal e0 storm in e2", "causal e0 storm"]);
  expect(hidden.grammar).toEqual(spelt.grammar);
});

test("the shared layout marks the document once, and names candidates only when there are partitions", () => {
  const [first] = llmere("shared").questions(passageOf(storm), causal, 0);
  expect(first.prompt.context).toMatch(/^A < storm e0> < flooded e1> the valley/);
  expect(first.prompt.tail).toBe("causal e0 storm");
  for (const { prompt, candidates } of llmere("shared").questions(passageOf(chainOf(40)), causal, 0)) {
    const named = [...prompt.tail.split(" in ")[1].matchAll(/e(\d+)(?:-e(\d+))?/g)].flatMap(
      ([, from, to = from]) =>
        Array.from({ length: Number(to) - Number(from) + 1 }, (_, step) => `e${Number(from) + step}`),
    );
    expect(named).toEqual(candidates.map(({ alias }) => alias));
  }
});

test("the paper layout marks only the question's own partition", () => {
  const [{ prompt, candidates }] = llmere("paper").questions(passageOf(chainOf(40)), causal, 0);
  const marks = [...prompt.tail.matchAll(/< step\d+ (e\d+)>/g)].map(([, alias]) => alias);
  expect(prompt.context).toBe("");
  expect(marks).toEqual(["e0", ...candidates.map(({ alias }) => alias)]);
});

test("overlapping mentions repeat no word", () => {
  const span = (id: string, start: number, end: number) => ({
    id,
    kind: "event" as const,
    start,
    end,
    text: "",
  });
  const passage = {
    id: "d",
    offset: 0,
    text: "air raid drill",
    mentions: [span("a", 0, 14), span("b", 0, 8), span("c", 4, 14)],
  };
  const [{ prompt }] = llmere("shared").questions(passage, causal, 0);
  expect(prompt.context).toBe("< < air < raid e1> drill e2> e0>");
});

test("an answer lists its links, then coreference, then a chain for each link that has one", () => {
  const method = llmere("shared");
  const gold = {
    ...storm,
    clusters: [["storm", "sang"]],
    annotated: { tasks: ["causal"], unknownPairs: { causal: [["sang", "ruined"] as const] } },
  };
  const answers = [...method.questions(passageOf(gold), causal, 0)].map(method.teacher(gold, 0).answer);
  expect(answers[0].text).toBe(
    "cause: e1 flooded, e2 ruined; precondition: none\nsame as: e4 sang\nchains: e0 cause e1 cause e2",
  );
  expect(answers.map(({ polarity }) => polarity)).toEqual([
    "positive",
    "positive",
    "positive",
    "negative",
    "unknown",
  ]);
});

test("coreference needs both events to name each other, and is as sure as the less sure", () => {
  const link = (source: string, target: string, confidence: number) => ({
    source,
    label: "COREFERENCE",
    target,
    confidence,
  });
  const merged = llmere("shared").merge([link("a", "b", 0.9), link("b", "a", 0.6), link("a", "c", 0.9)]);
  expect(merged).toEqual([link("a", "b", 0.6), link("b", "a", 0.6)]);
});

test("chances are corrected for the negatives that training left out", () => {
  const settings = {
    ...defaultMethodSettings({}, { scheme, willTrain: true }),
    negativesKept: { causal: 0.25 },
  };
  const method = createLlmere(scheme, causal, settings);
  const [question] = method.questions(passageOf(storm), causal, 0);
  // Even odds of an answer become 1 to 4, so every chance shrinks from a half to a fifth.
  const reply = {
    id: question.id,
    text: "",
    finish: "stop" as const,
    silence: 0.5,
    probabilities: [[0.5, 0.25]],
  };
  expect(method.read(question, reply).pairs.slice(0, 2)).toMatchObject([
    { confidence: 0.2 },
    { confidence: 0.1 },
  ]);
});
