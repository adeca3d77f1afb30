import { type EndpointRule, labelsOf, parseScheme } from "@erekit/ere-types";
import { closure, findConflicts, validateRules } from "@erekit/transitivity";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { corpora, findCorpus } from "./corpora.ts";
import type { Corpus } from "./corpus.ts";
import { mavenEreScheme } from "./schemes/maven-ere.ts";
import { selectPart } from "./select-part.ts";

type Interval = { start: number; end: number };

const SIGNS = { "<": [-1], "<=": [-1, 0], "=": [0], ">=": [0, 1], ">": [1] };
const holds = (rules: readonly EndpointRule[], a: Interval, b: Interval) =>
  rules.every(([own, comparison, other]) => SIGNS[comparison].includes(Math.sign(a[own] - b[other])));
const interval = fc
  .tuple(fc.nat(4), fc.integer({ min: 1, max: 3 }))
  .map(([start, length]) => ({ start, end: start + length }));

describe.each(corpora.map((corpus) => [corpus.scheme.name, corpus] as const))(
  "%s",
  (_, { scheme, mapping }) => {
    it("has a scheme that would pass as a user's file", () => {
      expect(parseScheme(JSON.parse(JSON.stringify(scheme)))).toEqual(scheme);
      validateRules(scheme.rules);
    });

    if (!mapping) return;
    it("maps each of its labels, to and from real ones", () => {
      const { toDefault, fromDefault } = mapping;
      expect(Object.keys(toDefault).sort()).toEqual(labelsOf(scheme).sort());
      expect(labelsOf(scheme)).toEqual(expect.arrayContaining(Object.values(fromDefault)));
      expect(labelsOf(mavenEreScheme)).toEqual(
        expect.arrayContaining([...Object.values(toDefault).flat(), ...Object.keys(fromDefault)]),
      );
    });
  },
);

it.each(["timeml", "matres", "event-story-line"])(
  "has temporal rules for %s that hold on intervals",
  async (name) => {
    const { rules } = (findCorpus(name) as Corpus).scheme;
    const meanings = Object.entries(rules.endpoints ?? {}).filter(([label]) => label !== "CAUSES");
    await fc.assert(
      fc.property(fc.array(interval, { minLength: 5, maxLength: 5 }), (intervals) => {
        const truths = intervals.flatMap((a, source) =>
          intervals.flatMap((b, target) =>
            meanings
              .filter(([, meaning]) => a !== b && holds(meaning, a, b))
              .map(([label]) => ({ source: `${source}`, label, target: `${target}` })),
          ),
        );
        expect(closure(truths, { rules })).toEqual(truths);
        expect(findConflicts(truths, { rules })).toEqual([]);
      }),
    );
  },
);

describe("folds", () => {
  const ids = (name: string, split: string, fold?: string | number) => {
    const part = selectPart(findCorpus(name) as Corpus, { split, fold });
    return "ids" in part ? part.ids : [];
  };

  it.each([
    ["event-story-line", "topic", 5, 233],
    ["event-story-line", "shuffled", 5, 233],
    ["causal-timebank", "documents", 10, 183],
  ])("of %s by %s test each document once", (name, policy, count, documents) => {
    const folds = Array.from({ length: count }, (_, index) => `${policy}:${index + 1}`);
    const tested = folds.flatMap((fold) => ids(name, "test", fold)).sort();
    expect(new Set(tested).size).toBe(documents);
    for (const fold of folds)
      expect([...ids(name, "train", fold), ...ids(name, "test", fold)].sort()).toEqual(tested);
  });

  it("keep topics apart by default", () => {
    const topics = (split: string) => [
      ...new Set(ids("event-story-line", split, 1).map((id) => id.split("_")[0])),
    ];
    expect([topics("test"), topics("dev")]).toEqual([
      ["1", "3", "4", "5"],
      ["37", "41"],
    ]);
  });

  it("are offered when a request cannot be met", () => {
    expect(() => ids("causal-timebank", "test")).toThrow(/add `fold`: documents:1 to documents:10/);
    expect(() => ids("causal-timebank", "test", 0)).toThrow(/no fold "0"/);
    expect(() => ids("matres", "test", 1)).toThrow(/no folds/);
    expect(() => ids("matres", "tset")).toThrow(/train, dev, test/);
  });
});
