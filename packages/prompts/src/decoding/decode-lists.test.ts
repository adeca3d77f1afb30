import { expect, test } from "vitest";
import { decodeLists } from "./decode-lists.ts";

const END = 0;
const encoder = { encode: (text: string) => [...text].map((letter) => letter.charCodeAt(0)), endOfTurn: END };
const grammar = {
  openings: ["c:"],
  items: [" e1", " e12", " e2"],
  empty: " no",
  itemSeparator: ",",
  listSeparator: ";",
};

/** Decodes with a model, one letter a token, that gives these answers with these chances. */
function decode(answers: Record<string, number>, openings = grammar.openings) {
  const decoding = decodeLists({ ...grammar, openings }, encoder);
  let step = decoding.next([]);
  while (!step.done) {
    const { written, allowed } = step.value;
    const chanceOf = (token: number) =>
      Object.entries(answers).reduce(
        (sum, [answer, chance]) =>
          sum + (`${answer}\0`.startsWith(String.fromCharCode(...written, token)) ? chance : 0),
        1e-12,
      );
    step = decoding.next(allowed.map((token) => Math.log(chanceOf(token))));
  }
  return step.value;
}

const close = (values: number[]) => values.map((value) => expect.closeTo(value, 6));

test("gives each item's chance of being anywhere in the list, though greedy decoding says none", () => {
  const { text, probabilities } = decode({
    "c: no": 0.35,
    "c: e1": 0.1,
    "c: e1, e2": 0.2,
    "c: e12, e2": 0.2,
    "c: e2": 0.15,
  });
  expect(probabilities).toEqual([close([0.3, 0.2, 0.55])]);
  expect(text).not.toBe("c: e1");
});

test("what the grammar forbids takes no share", () => {
  expect(decode({ "c: x7": 0.8, "c: e2": 0.15, "c: no": 0.05 })).toEqual({
    text: "c: e2",
    probabilities: [close([0, 0, 0.75])],
    silence: expect.closeTo(0.25, 6),
  });
});

test("a later list follows the likeliest earlier one", () => {
  const decoded = decode({ "c: e1;p: e2": 0.6, "c: e1;p: no": 0.2, "c: no;p: e12": 0.2 }, ["c:", "p:"]);
  expect(decoded).toMatchObject({
    text: "c: e1;p: e2",
    probabilities: [close([0.8, 0, 0]), close([0, 0, 0.75])],
  });
});
