import { describe, expect, test } from "vitest";
import { fire, storm, strike } from "../../../../test/support/documents.ts";
import { causal, methodOf, passageOf } from "../../../../test/support/scripted-model.ts";
import { recipes } from "../methods/index.ts";
import { withExamples } from "./few-shot.ts";
import { withChainOfThought } from "./free-writing.ts";

const excerpts = [storm, fire, strike].map((gold) => ({ gold, passage: passageOf(gold) }));
const first = (method, document = storm) => [...method.questions(passageOf(document), causal, 0)][0];
const textOf = ({ prompt }) => `${prompt.context}\n${prompt.tail}`;
const CASES = [...recipes.keys()]
  .filter((name) => !recipes.get(name).createFinder)
  .flatMap((method) => (["shared", "paper"] as const).map((layout) => ({ method, layout })));

describe.each(CASES)("%j", (choices) => {
  const plain = methodOf(choices, false);

  test("gets its instructions once, then examples with ids of their own, none from the document itself", () => {
    const prompt = textOf(first(withExamples(plain, { excerpts, tasks: causal, shots: 2, seed: 0 })));
    const [, examples, real] = /(Example 1.*)(Now the real document.*)/s.exec(prompt);
    expect(prompt.match(/Work out how/g)).toHaveLength(1);
    expect(examples.match(/^Answer: /gm)).toHaveLength(2);
    expect(examples).toMatch(/ x\d>/);
    expect(examples).not.toMatch(/\be\d|harvest/);
    expect(real).toContain("< storm e0>");
  });

  test("with a chain of thought reads only the answer, and fails without one", () => {
    const method = withChainOfThought(plain);
    const question = first(method);
    const answer = method.teacher(storm, 0).answer(question).text;
    const read = (text: string) => method.read(question, { id: question.id, text, finish: "stop" });
    expect(question.grammar).toBeUndefined();
    expect(read(`My answer: maybe cause: e4.\ne0 cause e4\n**Answer:** ${answer}`)).toEqual(
      read(`Answer: ${answer}`),
    );
    expect(read(`Answer: ${answer}`).pairs).toContainEqual({
      source: "storm",
      label: "CAUSE",
      target: "flooded",
    });
    expect(read(answer)).toMatchObject({ pairs: [], problems: [{ failed: true }] });
  });
});

test("the seed chooses the examples, and too few documents are refused", () => {
  const prompt = (seed: number, shots = 1) =>
    textOf(first(withExamples(methodOf({}, false), { excerpts, tasks: causal, shots, seed })));
  expect(prompt(1)).toBe(prompt(1));
  expect(new Set([0, 1, 2, 3].map((seed) => prompt(seed))).size).toBeGreaterThan(1);
  expect(() => prompt(0, 4)).toThrow(/give 3 of the 4 worked answers/);
});
