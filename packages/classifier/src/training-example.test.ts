import { expect, test } from "vitest";
import { marked } from "../../../test/support/documents.ts";
import { createLayouter } from "./layout.ts";
import { buildExample } from "./training-example.ts";

const layOut = createLayouter({ tokenizer: { encode: () => [1] }, frame: [2, 3], window: 40 });
const { text, mentions } = marked("d", "It [rained] on {5 May} and [shut down] roads");
const targets = { setsOf: (a, b) => (a.kind === b.kind ? [7] : undefined), dialects: [0] };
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

test("a status that was not marked stays possible, and a pair that was not judged is left out", () => {
  const example = buildExample(
    layOut(text),
    { mentions, marked: [] },
    { kinds: [], statuses: ["negated"] },
    targets,
  );
  expect(example).toMatchObject({
    mentionWords: [1, 3, 6],
    statuses: [1, 0, 1, 1, 1, 1, 1, 0, 1],
    pairs: [0, 2],
    classSets: [7],
  });
});
