import { expect, test } from "vitest";
import { marked } from "../../../test/support/documents.ts";
import { createLayouter } from "./layout.ts";
import { buildExample } from "./training-example.ts";

const layOut = createLayouter({ tokenizer: { encode: () => [1] }, frame: [2, 3], window: 40 });
const { text, mentions } = marked("d", "It [rained] on {5 May} and [shut down] roads");
const targets = {
  setsOf: (a, b) => (a.kind === b.kind ? [7] : undefined),
  chainsOf: () => [true, undefined],
  dialects: [0],
  eventOf: (id) => id,
  isKey: ({ text }) => text === "rained",
  whenOf: ({ text }) => (text === "rained" ? [false, true, true] : undefined),
};
const column = (tags: readonly number[], kind: number) => tags.filter((_, at) => at % 2 === kind);

test("only the kinds and stretches that were marked are taught", () => {
  const { tags } = buildExample(
    layOut(text),
    { mentions, marked: [{ start: 0, end: 18 }] },
    { kinds: ["time"], statuses: [] },
    targets,
  );
  expect(column(tags, 0)).toEqual(Array(9).fill(-1));
  expect(column(tags, 1)).toEqual([0, 0, 0, 1, 2, -1, -1, -1, -1]);
});

test("a status that was not marked stays possible, and a pair that was not judged may be of any class", () => {
  const example = buildExample(
    layOut(text),
    { mentions, marked: [] },
    { kinds: [], statuses: ["negated"] },
    targets,
  );
  expect(example).toMatchObject({
    mentionWords: [1, 3, 6],
    statuses: [1, 0, 1, 1, 1, 1, 1, 0, 1],
    groups: [
      { classSets: [0, 0, 0, 7, 0, 0], times: [1], keys: [1, -1, 0], whens: [0, 1, 1, 1, 1, 1, 1, 1, 1] },
    ],
  });
});

test("a phrase is taught as its number of words before and after the trigger's first", () => {
  const phrased = mentions.with(2, {
    ...mentions[2],
    phrase: { start: text.indexOf("and"), end: text.length },
  });
  const example = buildExample(
    layOut(text),
    { mentions: phrased, marked: [] },
    { kinds: [], statuses: [] },
    targets,
  );
  expect(example.phrases).toEqual([-1, -1, -1, -1, 1, 2]);
});
