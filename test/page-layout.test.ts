import * as fc from "fast-check";
import { expect, test } from "vitest";
import { layOut } from "../packages/report/browser/model/lay-out.ts";
import { treeRows } from "../packages/report/browser/model/tree-rows.ts";

const nodes = Array.from({ length: 9 }, (_, number) => ({ number }));
const node = fc.constantFrom(...nodes);
const verdict = fc.constantFrom(undefined, "hit", "miss");
// With cycles and parallel links, which a prediction and its misses have between them.
const graphs = fc.array(
  fc
    .record({
      from: node,
      to: node,
      standing: fc.constantFrom("direct", "implied"),
      relations: fc.tuple(fc.record({ verdict })),
    })
    .filter(({ from, to }) => from !== to),
  { maxLength: 24, size: "max" },
);

test("a graph draws every link, and its boxes lie apart and inside it", async () => {
  await fc.assert(
    fc.property(graphs, (links) => {
      const { nodes, edges, box, width, height } = layOut(links, { width: 900, height: 400 });
      expect(edges.filter(({ x, y }) => x > 0 && x < width && y > 0 && y < height)).toHaveLength(
        links.length,
      );
      for (const { x, y } of nodes) {
        expect(Math.min(x, width - x)).toBeGreaterThan(box.width / 2);
        expect(Math.min(y, height - y)).toBeGreaterThan(box.height / 2);
        expect(
          nodes.filter((other) => Math.abs(other.x - x) < box.width && Math.abs(other.y - y) < box.height),
        ).toHaveLength(1);
      }
    }),
    { numRuns: 60 },
  );
});

test("a tree has one row for each link, under its whole", async () => {
  await fc.assert(
    fc.property(graphs, (links) => {
      const rows = treeRows(links);
      expect(rows.filter(({ link }) => link)).toHaveLength(links.length);
      for (const [index, { link, depth }] of rows.entries())
        expect(rows.slice(0, index).findLast((row) => row.depth < depth)?.node).toBe(link?.from);
    }),
  );
});
