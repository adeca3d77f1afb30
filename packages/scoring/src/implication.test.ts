import { edgeKey } from "@erekit/ere-types";
import { createRandom } from "@erekit/partition";
import { closure, repair, defaultRules as rules } from "@erekit/transitivity";
import { expect, it } from "vitest";
import { createImplication } from "./implication.ts";

const ids = [..."abcdefg"];
const labels = ["BEFORE", "CONTAINS", "OVERLAP", "SIMULTANEOUS", "BEGINS-ON", "ENDS-ON"];
const possible = ids.flatMap((source) =>
  ids.flatMap((target) => (source === target ? [] : labels.map((label) => ({ source, label, target })))),
);

it("finds just what the closure holds", () => {
  for (let seed = 0; seed < 60; seed++) {
    const random = createRandom(seed);
    const options = { rules, clusters: seed % 2 ? [["a", "b"]] : [] };
    const edges = repair(
      possible.filter(() => random() < 0.05),
      options,
    );
    // A closure has nothing new within a cluster.
    const mirrored = edges
      .filter(({ label }) => rules.symmetric.includes(label))
      .map(({ source, label, target }) => ({ source: target, label, target: source }));
    const closed = new Set([...closure(edges, options), ...mirrored].map(edgeKey));
    const expected = possible.filter((edge) => closed.has(edgeKey(edge)));
    expect(possible.filter(createImplication(edges, edges, options))).toEqual(expected);
  }
});
