import { mavenEreScheme as scheme } from "@erekit/formats";
import { expect, test } from "vitest";
import { marked } from "../../../../test/support/documents.ts";
import { createLayouter } from "../../../classifier/src/layout.ts";
import { createTargetTables } from "./pair-targets.ts";
import { trainingExamples } from "./training-examples.ts";

const layOut = createLayouter({ tokenizer: { encode: () => [1] }, frame: [2, 3], window: 384 });

test("a status and a marked stretch reach the example, in a later part of a long document too", () => {
  const plain = marked("d", `${"Filler words. ".repeat(700)}No [leak] came`);
  const [leak] = plain.mentions;
  const document = {
    ...plain,
    mentions: [{ ...leak, status: "negated" as const }],
    annotated: { tasks: ["causal"], spans: [{ start: leak.start - 3, end: plain.text.length }] },
  };
  const examples = [
    ...trainingExamples(
      [{ document, original: document }],
      layOut,
      createTargetTables(scheme, scheme.tasks),
      { details: [], corpusHeads: false },
    ),
  ];
  expect(examples).toHaveLength(2);
  expect(examples[1].statuses).toEqual([0, 1, 0]);
  expect(examples[1].tags.filter((_, at) => at % 2 === 0).slice(-4)).toEqual([-1, 0, 1, 0]);
});
