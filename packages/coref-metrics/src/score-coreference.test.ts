import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type CoreferenceScores, type Score, scoreCoreference, scoreCoreferenceCorpus } from "./index.ts";

type Clusters = string[][];
const METRICS = ["muc", "b3", "ceafe", "ceafm", "blanc", "lea"] as const;

const parse = (text: string): Clusters => text.split(" ").map((cluster) => [...cluster]);
const near = (precision: number, recall: number) => ({
  precision: expect.closeTo(precision, 10),
  recall: expect.closeTo(recall, 10),
});

function expectSame(actual: CoreferenceScores, expected: Record<(typeof METRICS)[number], Score>): void {
  for (const name of METRICS) {
    const { precision, recall, f1 } = expected[name];
    expect(actual[name], name).toEqual({ ...near(precision, recall), f1: expect.closeTo(f1, 10) });
  }
}

test("a response that misses one mention and invents two", () => {
  const scores = scoreCoreference(parse("abc defg"), parse("ab cd fghi"));
  expect(scores).toMatchObject({
    muc: near(2 / 5, 2 / 5),
    b3: near(4 / 8, (5 / 3 + 5 / 4) / 7),
    ceafm: near(4 / 8, 4 / 7),
    ceafe: near((4 / 5 + 1 / 2) / 3, (4 / 5 + 1 / 2) / 2),
    blanc: near((2 / 8 + 8 / 20) / 2, (2 / 9 + 8 / 12) / 2),
    lea: near((2 + 4 / 6) / 8, (1 + 4 / 6) / 7),
  });
  expect(scores.conll).toBeCloseTo((2 / 5 + 5 / 11 + 13 / 25) / 3, 10);
});

test("nothing to divide by gives 0", () => {
  const zero = { precision: 0, recall: 0, f1: 0 };
  for (const scores of [
    scoreCoreference([], []),
    scoreCoreference([[]], [["a"]]),
    scoreCoreferenceCorpus([]),
  ]) {
    expect(scores).toEqual({ ...Object.fromEntries(METRICS.map((name) => [name, zero])), conll: 0 });
  }
});

test("singletons count unless dropped", () => {
  const [key, response] = [parse("ab c d"), parse("abc e")];
  expect(scoreCoreference(key, response).b3.recall).toBe(3 / 4);
  expect(scoreCoreference(key, response, { singletons: "drop" })).toEqual(
    scoreCoreference([["a", "b"]], parse("abc")),
  );
});

test("a mention repeated within a cluster counts once", () => {
  expect(scoreCoreference(parse("aab c"), parse("abcc"))).toEqual(
    scoreCoreference(parse("ab c"), parse("abc")),
  );
});

test("a mention in two clusters is refused by name, with its side and document", () => {
  expect(() => scoreCoreference(parse("ab c b"), [])).toThrow('"b" is in two clusters of the key (0 and 2)');
  const documents = [parse("a"), parse("ab a")].map((response) => ({ key: [], response }));
  expect(() => scoreCoreferenceCorpus(documents, { singletons: "drop" })).toThrow(
    /Document 1: .*"a".*response/,
  );
});

test("shapes that would score 0 unnoticed are refused", () => {
  expect(() => scoreCoreference(["ab"] as never, [])).toThrow("array of clusters");
  expect(() => scoreCoreference([[[3, 5]]] as never, [])).toThrow("holds [3,5]");
  expect(() => scoreCoreference([], [], { singletons: false as never })).toThrow('"keep" or "drop"');
});

test("a corpus pools counts, and no pair crosses documents", () => {
  const scores = scoreCoreferenceCorpus([
    { key: parse("abcd"), response: parse("abcd") },
    { key: parse("ab c"), response: parse("a b c") },
  ]);
  expect(scores.muc).toMatchObject(near(1, 3 / 4));
  expect(scores.blanc).toMatchObject(near((1 + 2 / 3) / 2, (6 / 7 + 1) / 2));
});

test("shifted clusters that chain into one component of 100,000 mentions", () => {
  const pairs = (first: number) =>
    Array.from({ length: 50_000 }, (_, i) => [first + 2 * i, first + 2 * i + 1]);
  expect(scoreCoreference(pairs(0), pairs(1))).toMatchObject({
    ceafe: near(0.5, 0.5),
    ceafm: near(0.5, 0.5),
  });
});

describe("against the definitions, by brute force", () => {
  const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
  const ratio = (part: number, whole: number) => (whole ? part / whole : 0);
  const common = (a: string[], b: string[]) => a.filter((item) => b.includes(item)).length;
  const clusterOf = (side: Clusters, mention: string) => side.find((cluster) => cluster.includes(mention));
  const pairsOf = (items: string[]) => items.flatMap((a) => items.filter((b) => a < b).map((b) => a + b));
  const links = (side: Clusters) => side.flatMap(pairsOf);
  const nonLinks = (side: Clusters) => pairsOf(side.flat()).filter((pair) => !links(side).includes(pair));
  const selfLinked = (cluster: string[]) => (cluster.length === 1 ? cluster : pairsOf(cluster));
  const dice = (a: string[], b: string[]) => (2 * common(a, b)) / (a.length + b.length);

  function align([first, ...rest]: Clusters, others: Clusters, similarity: typeof dice): number {
    if (!first) return 0;
    const withEach = others.map(
      (other, index) => similarity(first, other) + align(rest, others.toSpliced(index, 1), similarity),
    );
    return Math.max(align(rest, others, similarity), ...withEach);
  }

  const recalls = {
    muc: (key, response) =>
      ratio(
        sum(
          key.map(
            (cluster) => cluster.length - new Set(cluster.map((m) => clusterOf(response, m) ?? m)).size,
          ),
        ),
        key.flat().length - key.length,
      ),
    b3: (key, response) =>
      ratio(
        sum(
          key.flatMap((cluster) =>
            cluster.map((m) => common(cluster, clusterOf(response, m) ?? []) / cluster.length),
          ),
        ),
        key.flat().length,
      ),
    ceafe: (key, response) => ratio(align(key, response, dice), key.length),
    ceafm: (key, response) => ratio(align(key, response, common), key.flat().length),
    lea: (key, response) =>
      ratio(
        sum(
          key.map(
            (c) => (c.length * common(selfLinked(c), response.flatMap(selfLinked))) / selfLinked(c).length,
          ),
        ),
        key.flat().length,
      ),
  } satisfies Record<string, (key: Clusters, response: Clusters) => number>;

  function bruteForce(key: Clusters, response: Clusters) {
    const both = (recallOf: (key: Clusters, response: Clusters) => number): Score => {
      const [precision, recall] = [recallOf(response, key), recallOf(key, response)];
      return { precision, recall, f1: ratio(2 * precision * recall, precision + recall) };
    };
    const halves = [links, nonLinks]
      .filter((of) => of(key).length > 0)
      .map((of) => both((a, b) => ratio(common(of(a), of(b)), of(a).length)));
    const mean = (field: keyof Score) => ratio(sum(halves.map((half) => half[field])), halves.length);
    return {
      muc: both(recalls.muc),
      b3: both(recalls.b3),
      ceafe: both(recalls.ceafe),
      ceafm: both(recalls.ceafm),
      lea: both(recalls.lea),
      blanc: { precision: mean("precision"), recall: mean("recall"), f1: mean("f1") },
    };
  }

  // Cluster 5 holds the mentions that this side lacks.
  const clusters = fc
    .array(fc.nat(5), { maxLength: 14, size: "max" })
    .map((places) =>
      [0, 1, 2, 3, 4]
        .map((cluster) => [..."abcdefghijklmn"].filter((_, mention) => places[mention] === cluster))
        .filter((cluster) => cluster.length > 0),
    );

  test("every metric agrees", async () => {
    await fc.assert(
      fc.property(clusters, clusters, (key, response) =>
        expectSame(scoreCoreference(key, response), bruteForce(key, response)),
      ),
      { numRuns: 300 },
    );
  });
});
