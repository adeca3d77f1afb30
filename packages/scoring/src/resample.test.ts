import { expect, test } from "vitest";
import { only } from "./documents.fixture.ts";
import { score } from "./index.ts";

/** Each document has one relation, and the first `right` have gold's. F1 is the share of those. */
const corpus = (size: number, right: number) =>
  Array.from({ length: size }, (_, id) =>
    only("causal")(id < right ? "a CAUSE b" : "a CAUSE c", { id: `${id}` }),
  );

test("the interval of a share is the binomial one", async () => {
  const { intervals } = await score(corpus(100, 50), corpus(100, 100), { intervals: true, samples: 2000 });
  expect(intervals?.tasks.causal).toEqual([expect.closeTo(0.4, 1.6), expect.closeTo(0.6, 1.6)]);
  expect(intervals?.overall).toEqual(intervals?.tasks.causal);
});

test("results depend on the seed, and not on the order of documents", async () => {
  const run = async (seed: number, gold = corpus(50, 50)) =>
    (await score(corpus(50, 25), gold, { intervals: true, samples: 10, seed })).intervals?.overall;
  expect(await run(1, corpus(50, 50).reverse())).toEqual(await run(1));
  expect(await run(2)).not.toEqual(await run(1));
});

test("winning the only four documents that differ happens by chance 2 times in 16", async () => {
  const { against } = await score(corpus(20, 14), corpus(20, 20), { against: corpus(20, 10), samples: 4000 });
  expect(against?.tasks.causal).toMatchObject({
    other: 0.5,
    difference: expect.closeTo(0.2, 10),
    p: expect.closeTo(2 / 16, 1.5),
  });
  // Paired draws never favour the other side; independent ones would.
  expect(against?.overall.interval[0]).toBeGreaterThanOrEqual(0);
});

test("a prediction does not differ from itself, and p is never 0", async () => {
  const versus = async (right: number) =>
    (await score(corpus(40, 30), corpus(40, 40), { against: corpus(40, right), samples: 99 })).against
      ?.overall;
  expect(await versus(30)).toMatchObject({ difference: 0, interval: [0, 0], p: 1 });
  expect((await versus(0))?.p).toBe(1 / 100);
});
