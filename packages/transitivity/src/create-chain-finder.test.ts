import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { derive, restatements, show } from "../test/brute-force.ts";
import { anyGraph, anyWorld, edge, IDS, ladder, parse } from "../test/graphs.ts";
import { createChainFinder } from "./create-chain-finder.ts";
import type { Edge } from "./edge.ts";

describe("createChainFinder", () => {
  it("finds a shortest chain exactly when brute force does, and the chain implies its edge", async () => {
    await fc.assert(
      fc.property(anyGraph, fc.nat(), ({ edges, rules }, seed) => {
        const find = createChainFinder(edges, { rules });
        const all = derive(edges, rules);
        const questions = rules.labels.flatMap((label) =>
          IDS.map((target) => ({ source: "a", label, target })),
        );
        for (const question of questions) {
          const names = restatements(question, rules).map(show);
          const others = edges.filter((other) => !names.includes(show(other)));
          const expected = (others.length < edges.length ? derive(others, rules) : all).get(
            show(question),
          )?.length;
          const chain = find(question, { seed });
          expect(chain?.length).toBe(expected);
          if (!chain) continue;
          expect(chain.every((step) => others.includes(step))).toBe(true);
          expect(derive(chain, rules).get(show(question))?.length).toBe(expected);
          const end = chain.reduce(
            (id, { source, target }) => (source === id ? target : target === id ? source : "?"),
            "a",
          );
          expect(end).toBe(question.target);
        }
      }),
      { numRuns: 400 },
    );
  });

  it("chooses alike whatever the order of the edges", async () => {
    await fc.assert(
      fc.property(anyWorld, fc.string(), ({ edges }, seed) => {
        const [find, findReversed] = [createChainFinder(edges), createChainFinder(edges.toReversed())];
        for (const question of edges)
          expect(findReversed(question, { seed })).toEqual(find(question, { seed }));
      }),
    );
  });

  it.each([
    ["two links", "a CAUSE x, x CAUSE z, a CAUSE y, y CAUSE z, a CAUSE w, w CAUSE z", "a CAUSE z", 3],
    [
      "four links",
      "a CAUSE b, a CAUSE c, b CAUSE m, c CAUSE m, m CAUSE x, m CAUSE y, x CAUSE z, y CAUSE z",
      "a CAUSE z",
      4,
    ],
    [
      "both groupings",
      "a BEFORE b, b BEFORE c, c BEFORE z, a OVERLAP x, x OVERLAP y, y BEFORE z",
      "a BEFORE z",
      2,
    ],
  ])("lets the seed reach every shortest chain: %s", (_, text, question, count) => {
    const find = createChainFinder(parse(text));
    const chains = Array.from({ length: 60 }, (_, seed) => find(edge(question), { seed })?.map(show).join());
    expect(new Set(chains).size).toBe(count);
  });

  it("passes over a shorter path that implies nothing", () => {
    const edges = parse("a CONTAINS x, x BEFORE d, a BEFORE b, b BEFORE c, c BEFORE d");
    expect(createChainFinder(edges)(edge("a BEFORE d"))).toEqual(edges.slice(2));
  });

  it("counts depth, under rules that no finite automaton reads", () => {
    const compositions = [
      ["UP", "DOWN", "LEVEL"],
      ["UP", "LEVEL", "OPEN"],
      ["OPEN", "DOWN", "LEVEL"],
    ] as const;
    const edges = parse("a UP b, b UP c, c UP d, d DOWN e, e DOWN f, f DOWN g");
    const find = createChainFinder(edges, {
      rules: { labels: ["UP", "DOWN", "LEVEL", "OPEN"], compositions },
    });
    expect(find(edge("a LEVEL g"))).toEqual(edges);
    expect(find(edge("a LEVEL f"))).toBeNull();
  });

  it("names only the ids in `through`", () => {
    const edges = parse("a CAUSE x, x CAUSE z, a CAUSE b, b CAUSE c, c CAUSE z, x2 CAUSE z");
    const find = createChainFinder(edges, { clusters: [["x", "x2"]] });
    expect(find(edge("a CAUSE z"), { through: new Set(["b", "c", "x2"]) })).toEqual(edges.slice(2, 5));
    expect(find(edge("a CAUSE z"), { through: new Set() })).toBeNull();
    expect(() => find(edge("a CAUSE z"), { through: ["b"] as never })).toThrow(
      'through is ["b"]. Give a Set',
    );
  });

  it("crosses between coreferent mentions only when it must", () => {
    const clusters = [["b1", "b2"]];
    const crossing = parse("a CAUSE b1, b2 CAUSE c");
    expect(createChainFinder(crossing, { clusters })(edge("a CAUSE c"))).toEqual(crossing);
    const find = createChainFinder([...crossing, edge("b1 CAUSE c")], { clusters });
    for (let seed = 0; seed < 20; seed++) {
      expect(find(edge("a CAUSE c"), { seed })?.map(show)).toEqual(["a CAUSE b1", "b1 CAUSE c"]);
    }
  });

  it("gives a chain in order from a source with very many edges", () => {
    const parts = Array.from({ length: 200 }, (_, part) => edge(`whole CONTAINS p${part}`));
    const deeper = parse("p7 CONTAINS x, y SIMULTANEOUS x");
    const find = createChainFinder([...parts, ...deeper]);
    expect(find(edge("whole CONTAINS y"))).toEqual([parts[7], ...deeper]);
    expect(find(edge("whole CONTAINS p7"))).toBeNull();
  });

  it("gives null for an id that no edge has", () => {
    expect(createChainFinder(parse("a BEFORE b"))(edge("a BEFORE nobody"))).toBeNull();
  });

  it("follows a chain across 50,000 events, through a run of OVERLAP", () => {
    const edges: Edge[] = ladder(50_000, { 1: "OVERLAP", 2: "BEFORE" });
    expect(createChainFinder(edges)(edge("e0 BEFORE e49999"))).toHaveLength(25_000);
  });
});
