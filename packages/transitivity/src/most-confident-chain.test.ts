import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "../test/graphs.ts";
import { closure, mostConfidentChain, toGraph } from "./index.ts";

test("it goes by the labels, through clusters, and takes any id", () => {
  const edges = parse("a CONTAINS b, b BEFORE c, a CAUSE __proto__, twin PRECONDITION c");
  expect(mostConfidentChain(edges, "a", "c")).toBeNull();
  const clusters = [["__proto__", "twin"]];
  expect(mostConfidentChain(edges, "a", "c", { clusters })).toEqual({
    label: "PRECONDITION",
    confidence: 1,
    edges: edges.slice(2),
  });
  expect(mostConfidentChain(edges, "a", "c", { clusters, labels: ["CAUSE"] })).toBeNull();
  expect(mostConfidentChain(parse("b SIMULTANEOUS a, b BEFORE c"), "a", "c").label).toBe("BEFORE");
  expect(() => mostConfidentChain([{ ...edges[0], confidence: 80 }], "a", "b")).toThrow("from 0 to 1");
});

test("no causal path is more confident, and the chain implies its label", async () => {
  const id = fc.constantFrom(..."abcde");
  const confidence = fc.integer({ min: 0, max: 10 }).map((tenths) => tenths / 10);
  const anEdge = fc.record({
    source: id,
    label: fc.constantFrom("CAUSE", "PRECONDITION"),
    target: id,
    confidence,
  });
  await fc.assert(
    fc.property(fc.array(anEdge, { minLength: 4, maxLength: 12 }), (edges) => {
      const best = (from, seen) =>
        from === "e"
          ? 1
          : Math.max(
              -Infinity,
              ...edges
                .filter(({ source, target }) => source === from && !seen.includes(target))
                .map((one) => [one.confidence, best(one.target, seen + one.target)])
                .flatMap(([here, rest]) => (rest < 0 ? [] : [here * rest])),
            );
      const chain = mostConfidentChain(toGraph(edges), "a", "e");
      if (best("a", "a") < 0) return void expect(chain).toBeNull();
      expect(chain.confidence).toBeCloseTo(best("a", "a"), 6);
      expect(closure(chain.edges)).toContainEqual(
        expect.objectContaining({ source: "a", label: chain.label, target: "e" }),
      );
    }),
  );
});
