import { judgedPairs, parseDocument } from "@erekit/ere-types";
import { mavenEreScheme as scheme } from "@erekit/formats";
import { score } from "@erekit/scoring";
import { expect, test } from "vitest";
import { chainOf } from "../../../test/support/documents.ts";
import { decide } from "./decide.ts";
import { linkDocument } from "./link-document.ts";

const causal = scheme.tasks.find(({ name }) => name === "causal");
const gold = chainOf(40);
const ids = gold.mentions.map(({ id }) => id);
const link = (from, to, confidence = 0.9) => ({
  source: ids[from],
  label: "CAUSE",
  target: ids[to],
  confidence,
});

async function graphOf(linker) {
  const links = await linkDocument(gold, linker, [causal]);
  const graph = decide(gold, links, { scheme, tasks: [causal], thresholds: {} });
  return parseDocument(JSON.parse(JSON.stringify(graph)));
}

test("a text that is read in windows claims just the pairs that shared one", async () => {
  const seen = [];
  const graph = await graphOf({
    fits: ({ text }) => text.length <= 200,
    async link({ mentions }) {
      seen.push(new Set(mentions.map(({ id }) => id)));
      return { pairs: [], problems: [] };
    },
  });
  const isJudged = judgedPairs(graph, causal);
  expect(seen.length).toBeGreaterThan(2);
  for (const a of ids)
    for (const b of ids) expect(isJudged(a, b)).toBe(seen.some((one) => one.has(a) && one.has(b)));
});

test("a linker's own windows and its links beyond them are claimed, and the rest still counts as missed", async () => {
  const saying = (windows) => ({
    fits: () => true,
    link: async () => ({ pairs: [link(0, 1), link(0, 30)], windows, problems: [] }),
  });
  const partial = await graphOf(saying({ causal: [{ start: 0, end: gold.mentions[2].end }] }));
  const whole = await graphOf(saying(undefined));
  expect([2, 3, 30].map((at) => judgedPairs(partial, causal)(ids[0], ids[at]))).toEqual([true, false, true]);
  expect(whole.annotated).toEqual({ tasks: ["causal"] });
  const { tasks } = await score([partial], [gold]);
  expect(tasks).toEqual((await score([whole], [gold])).tasks);
  expect(tasks.causal.gold).toBeGreaterThanOrEqual(39);
});

test("what repair drops is counted", async () => {
  const pairs = [link(0, 1), link(1, 2), link(2, 0, 0.8), link(1, 0, 0.7)];
  const { problems } = await graphOf({ fits: () => true, link: async () => ({ pairs, problems: [] }) });
  expect(problems).toEqual([{ code: "repaired", message: expect.stringMatching(/^dropped 2 /) }]);
});
