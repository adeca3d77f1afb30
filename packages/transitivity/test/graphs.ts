import * as fc from "fast-check";
import { defaultRules, type Edge, type EndpointRule, type RuleSet, type ScoredEdge } from "../src/index.ts";
import { type Interval, MEANINGS } from "./brute-force.ts";

/** "a BEFORE b 0.9" as an edge. The confidence is optional. */
export function edge(text: string): ScoredEdge {
  const [source = "", label = "", target = "", confidence] = text.split(" ");
  return { source, label, target, ...(confidence ? { confidence: Number(confidence) } : {}) };
}

export const parse = (text: string): ScoredEdge[] => text.split(", ").map(edge);

/** From each of `size` events, an edge to the event that lies each given distance on. */
export function ladder(size: number, labelByDistance: Record<number, string>): Edge[] {
  return Array.from({ length: size }).flatMap((_, from) =>
    Object.entries(labelByDistance)
      .filter(([distance]) => from + Number(distance) < size)
      .map(([distance, label]) => ({ source: `e${from}`, label, target: `e${from + Number(distance)}` })),
  );
}

export const IDS = ["a", "b", "c", "d", "e", "f"];

function edgesOver(labels: readonly string[]): fc.Arbitrary<ScoredEdge[]> {
  const one = fc.record(
    {
      source: fc.constantFrom(...IDS),
      label: fc.constantFrom(...labels),
      target: fc.constantFrom(...IDS),
      confidence: fc.integer({ min: 1, max: 5 }),
    },
    { noNullPrototype: true },
  );
  return fc.array(one, { maxLength: 11, size: "max" });
}

const label = fc.constantFrom("P", "Q", "R", "S", "T");
const directed = fc.constantFrom("P", "Q", "R", "T");
const endpoint = fc.constantFrom("start", "end");
const endpointRule: fc.Arbitrary<EndpointRule> = fc.tuple(
  endpoint,
  fc.constantFrom("<", "<=", "=", ">=", ">"),
  endpoint,
);

/** Arbitrary rules: most are not associative, and many are unsound for their own endpoints. */
const anyRules: fc.Arbitrary<RuleSet> = fc.record({
  labels: fc.constant(["P", "Q", "R", "S", "T"]),
  symmetric: fc.constant(["S"]),
  inverses: fc.constant([["Q", "R"] as const]),
  compositions: fc.array(fc.tuple(label, label, label), { minLength: 2, maxLength: 8 }),
  exclusions: fc.array(
    fc.tuple(label, label).filter(([one, other]) => one !== other),
    { maxLength: 2 },
  ),
  reverseExclusions: fc.array(fc.tuple(directed, label), { maxLength: 2 }),
  acyclic: fc.array(fc.array(directed, { maxLength: 2 }), { maxLength: 1 }),
  endpoints: fc.dictionary(label, fc.array(endpointRule, { maxLength: 2 }), { maxKeys: 3 }),
});

/** Small graphs, consistent or not, under the default rules or arbitrary ones. */
export const anyGraph: fc.Arbitrary<{ edges: ScoredEdge[]; rules: RuleSet }> = fc.oneof(
  fc
    .subarray([...defaultRules.labels], { minLength: 1 })
    .chain((labels) => fc.record({ edges: edgesOver(labels), rules: fc.constant(defaultRules) })),
  anyRules.chain((rules) => fc.record({ edges: edgesOver(rules.labels), rules: fc.constant(rules) })),
);

/** Real intervals, named by index, and some of the true statements about them. */
export const anyWorld: fc.Arbitrary<{ intervals: Interval[]; edges: Edge[] }> = fc
  .array(fc.tuple(fc.nat(6), fc.integer({ min: 1, max: 4 })), { minLength: 3, maxLength: 9 })
  .chain((spans) => {
    const intervals = spans.map(([start, length]) => ({ start, end: start + length }));
    const truths = intervals.flatMap((a, source) =>
      intervals.flatMap((b, target) =>
        Object.entries(MEANINGS)
          .filter(([, holds]) => source !== target && holds(a, b))
          .map(([label]) => ({ source: `${source}`, label, target: `${target}` })),
      ),
    );
    return fc.record({ intervals: fc.constant(intervals), edges: fc.shuffledSubarray(truths) });
  });
