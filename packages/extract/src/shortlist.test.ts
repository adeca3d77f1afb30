import type { Linker } from "@erekit/ere-types";
import { mavenEreScheme as scheme } from "@erekit/formats";
import { expect, test } from "vitest";
import { chainOf } from "../../../test/support/documents.ts";
import { causal, methodOf, passageOf, scriptedLinker } from "../../../test/support/scripted-model.ts";
import { withShortlist } from "./shortlist.ts";

/** The nearer a later event, the likelier it is an effect. */
const classifier: Linker = {
  fits: () => true,
  link: async ({ mentions }) => ({
    problems: [],
    pairs: mentions.flatMap((a, from) =>
      mentions
        .slice(from + 1)
        .map((b, gap) => ({ source: a.id, label: "CAUSE", target: b.id, confidence: 0.64 / (gap + 1) })),
    ),
  }),
};

async function link(events: number, weights?: Record<string, number>) {
  const { linker, asked } = scriptedLinker(methodOf(), ({ grammar }) => ({
    text: "",
    finish: "stop",
    probabilities: [grammar.items.map(() => 0.01), grammar.items.map(() => 0.03)],
  }));
  const links = await withShortlist(linker, { classifier, scheme, size: 2, weights }).link(
    passageOf(chainOf(events)),
    causal,
  );
  return { asked, ...links };
}

test("each event gets one question, about its likeliest partners, however many events there are", async () => {
  const { asked } = await link(100);
  expect(asked).toHaveLength(100);
  expect(asked.find(({ id }) => id.includes("/e7/")).prompt.tail).toBe("causal e7 step7 in e8-e9");
  expect(asked.find(({ id }) => id.includes("/e99/")).prompt.tail).toBe("causal e99 step99 in e97-e98");
});

test.each([
  [0, 0.64],
  [0.5, 0.16],
  [1, 0.04],
])("fused with weight %s, chances of 0.64 and 0.01 + 0.03 give %s", async (weight, confidence) => {
  const { pairs } = await link(4, { causal: weight });
  expect(pairs).toHaveLength(5);
  expect(pairs[0]).toEqual({
    source: "step0",
    label: "CAUSE",
    target: "step1",
    confidence: expect.closeTo(confidence),
  });
});
