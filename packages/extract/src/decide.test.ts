import type { EventDocument, Relation } from "@erekit/ere-types";
import { matresScheme, mavenEreScheme as scheme, timemlScheme } from "@erekit/formats";
import { findConflicts } from "@erekit/transitivity";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decide } from "./decide.ts";
import type { Decision } from "./decision.ts";
import { edges, marked, shown } from "./marked.fixture.ts";

const five = marked("[a|a] [b|b] [c|c] [d|d] [e|e]");
const dated = marked("It [rose|b] in [2021|t2] and [sank|a] in [2019|t1].");
const run = (pairs: Relation[], decision: Partial<Decision> = {}, document = five): EventDocument =>
  decide(document, { pairs, problems: [] }, { scheme, tasks: scheme.tasks, thresholds: {}, ...decision });

describe("thresholds", () => {
  it("keeps what reaches its task's threshold, in text order", () => {
    const pairs = edges("a CAUSE c 0.2", "b BEFORE c 0.5", "a BEFORE c 0.49", "a BEFORE b 0.87654");
    expect(run(pairs, { thresholds: { causal: 0.2 } }).relations).toEqual(
      edges("a BEFORE b 0.877", "b BEFORE c 0.5", "a CAUSE c 0.2"),
    );
  });
});

describe("dates", () => {
  it.each(["b BEFORE a 0.7", "b CAUSE a 0.7", "t2 BEFORE t1 1", "t2 BEFORE t1", "t1 CONTAINS t2 1"])(
    "overrule %s",
    (guess) => {
      const graph = run(edges("t1 CONTAINS a 0.8", "t2 CONTAINS b 0.8", guess), {}, dated);
      expect(shown(graph.relations)).toEqual(["t2 CONTAINS b", "t1 BEFORE t2", "t1 CONTAINS a"]);
    },
  );

  it("give values but no edges unless a task relates times", () => {
    const graph = run([], { scheme: matresScheme, tasks: matresScheme.tasks }, dated);
    expect([graph.relations, graph.mentions?.[1]?.value]).toEqual([[], "2021"]);
  });

  it("use the scheme's own labels", () => {
    const graph = run(
      [],
      { scheme: timemlScheme, tasks: timemlScheme.tasks },
      marked("[2019]; [May 2019]; [2019]"),
    );
    expect(shown(graph.relations)).toEqual(["t1 INCLUDES t2", "t1 SIMULTANEOUS t3"]);
  });
});

const DROPPED_ONE = [{ code: "repaired", message: expect.stringMatching(/^dropped 1 /) }];

describe("repair", () => {
  it.each([
    [["a BEFORE b 0.9", "b BEFORE c 0.6", "c BEFORE a 0.8"], ["a BEFORE b", "c BEFORE a"], []],
    [["a CAUSE b 0.6", "b BEFORE a 0.9"], ["b BEFORE a"], []],
    [["a COREFERENCE b 0.9", "a BEFORE b 0.6"], [], [["a", "b"]]],
    [["a COREFERENCE b 0.6", "a BEFORE c 0.9", "c BEFORE b 0.9"], ["a BEFORE c", "c BEFORE b"], []],
    [["a COREFERENCE b 0.6", "a CAUSE c 0.9", "c CAUSE b 0.9"], ["a CAUSE c", "c CAUSE b"], []],
    [["a COREFERENCE b 0.9", "b COREFERENCE c 0.6", "a SUBEVENT c 0.8"], ["a SUBEVENT c"], [["a", "b"]]],
    [["a COREFERENCE b 0.6", "a SIMULTANEOUS b 0.9"], [], [["a", "b"]]],
  ])("lets the surest of %j win", (pairs, relations, clusters) => {
    const graph = run(edges(...pairs));
    expect([shown(graph.relations), graph.clusters, graph.problems]).toEqual([
      relations,
      clusters,
      DROPPED_ONE,
    ]);
  });

  it("keeps a link of a large graph that only a long search can clear", () => {
    // Two long stories, of which the one told second turns out to have come first.
    const story = (name: string) =>
      Array.from({ length: 6500 }, (_, at) => `${name}${at} BEFORE ${name}${at + 1} 0.9`);
    const pairs = edges(...story("a"), ...story("b"), "b6500 BEFORE a0 0.8", "a6500 BEFORE b0 0.7");
    const { relations, problems } = run(pairs);
    expect([shown(relations).slice(13_000), problems]).toEqual([["b6500 BEFORE a0"], DROPPED_ONE]);
  });

  it("can be turned off", () => {
    const graph = run(edges("a BEFORE b 0.9", "b BEFORE a 0.8", "a COREFERENCE b 0.6"), { repair: false });
    expect([graph.relations?.length, graph.clusters]).toEqual([2, [["a", "b"]]]);
  });

  it("counts the answers without confidences that it drops", () => {
    const { problems } = run(edges("a BEFORE b", "b BEFORE a", "b CAUSE a"));
    expect(problems).toEqual([
      { code: "contradiction", message: expect.stringMatching(/dropped 2 .* b BEFORE a$/) },
    ]);
  });

  it("leaves no contradiction, drops no edge that would fit, and ignores the order of the pairs", async () => {
    const id = fc.constantFrom(..."abcde");
    const label = fc.constantFrom(...scheme.rules.labels, "COREFERENCE", "COREFERENCE");
    const claims = fc.uniqueArray(fc.record({ source: id, label, target: id }), {
      maxLength: 16,
      size: "max",
      selector: ({ source, target }) => source + target,
    });
    await fc.assert(
      fc.property(claims, (unscored) => {
        const pairs = unscored.map((pair, index) => ({ ...pair, confidence: 0.99 - index / 100 }));
        const graph = run(pairs);
        const { relations = [], clusters = [] } = graph;
        const isInside = ({ source, target }: Relation): boolean =>
          source === target || clusters.some((ids) => ids.includes(source) && ids.includes(target));
        expect(findConflicts(relations, { clusters })).toEqual([]);
        expect(relations.filter(isInside)).toEqual([]);
        for (const pair of pairs) {
          if (
            pair.label === "COREFERENCE" ||
            isInside(pair) ||
            shown(relations).includes(shown([pair]).join())
          )
            continue;
          expect(findConflicts([...relations, pair], { clusters })).not.toEqual([]);
        }
        expect(run(pairs.toReversed())).toEqual(graph);
      }),
      { numRuns: 150 },
    );
  });
});

describe("rationales", () => {
  const rationales = (pairs: Relation[]) => run(pairs).relations?.map(({ rationale }) => rationale);

  it("give chains for causal links and subevents, and none in time", () => {
    const triangle = (label: string) => edges(`a ${label} b`, `a ${label} c`, `b ${label} c`);
    for (const label of ["CAUSE", "SUBEVENT"]) {
      const chain = edges(`a ${label} b`, `b ${label} c`);
      expect(rationales(triangle(label))).toEqual([undefined, { chain, verified: true }, undefined]);
    }
    expect(rationales(triangle("BEFORE"))).toEqual([undefined, undefined, undefined]);
  });

  it("give the other mention that has the same relation", () => {
    expect(rationales(edges("a COREFERENCE b", "a CAUSE c", "b CAUSE c", "b CAUSE d"))).toEqual([
      { coreference: ["b"], verified: true },
      { coreference: ["a"], verified: true },
      undefined,
    ]);
  });

  it.each([
    [{ chain: edges("a CAUSE b", "b CAUSE c") }, true],
    [{ chain: edges("a CAUSE d", "d CAUSE c") }, false],
    [{ chain: edges("a CAUSE b") }, false],
    [{ chain: edges("a INVENTED b", "b CAUSE c") }, false],
    [{ coreference: ["e"] }, true],
    [{ coreference: ["d"] }, false],
    [{ text: "It stands to reason." }, false],
  ])("keep a model's own, %j, with verified %s", (own, verified) => {
    const claim = { source: "a", label: "CAUSE", target: "c", rationale: { ...own, verified: !verified } };
    expect(rationales([claim, ...edges("a CAUSE b", "b CAUSE c", "a COREFERENCE e")])?.[1]).toEqual({
      ...own,
      verified,
    });
  });
});

describe("events with phrases", () => {
  const phrased = {
    ...five,
    mentions: five.mentions?.map((one) => ({ ...one, phrase: { start: one.start, end: one.end } })),
  };

  it("are joined whatever order was guessed between them, but not across a surer cause", () => {
    const pairs = edges(
      "a COREFERENCE c 0.6",
      "a BEFORE b 0.9",
      "b BEFORE c 0.8",
      "d COREFERENCE e 0.6",
      "d CAUSE e 0.7",
    );
    const graph = run(pairs, {}, phrased);
    expect([graph.clusters, shown(graph.relations)]).toEqual([[["a", "c"]], ["a BEFORE b", "d CAUSE e"]]);
    expect(run(pairs).clusters).toEqual([]);
  });
});
