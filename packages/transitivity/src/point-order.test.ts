import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PointOrder } from "./point-order.ts";
import type { Arc } from "./point-rules.ts";

function closesCycle(arcs: readonly Arc[], arc: Arc): boolean {
  const states = new Set([2 * arc.head + Number(arc.strict)]);
  for (const state of states) {
    for (const { tail, head, strict } of arcs) {
      if (tail === state >> 1) states.add(2 * head + ((state & 1) | Number(strict)));
    }
  }
  return states.has(2 * arc.tail + 1);
}

describe("PointOrder", () => {
  it("refuses what a full search refuses, on graphs large enough to be searched from both ends", async () => {
    const arc = fc.record({ tail: fc.nat(79), head: fc.nat(79), strict: fc.boolean() });
    await fc.assert(
      fc.property(fc.array(arc, { minLength: 400, maxLength: 400 }), (arcs) => {
        const order = new PointOrder(80);
        const kept: Arc[] = [];
        for (const next of arcs) {
          const cycle = order.add([next], kept.length);
          expect(cycle !== undefined).toBe(closesCycle(kept, next));
          if (!cycle) kept.push(next);
          else expect(cycle.map((owner) => kept[owner]?.tail).concat(next.tail)[0]).toBe(next.head);
        }
      }),
      { numRuns: 20 },
    );
  });

  it("takes in each of many equal points without a search through the others", () => {
    const size = 300;
    const order = new PointOrder(size, 20);
    const equal = (a: number, b: number): Arc[] => [
      { tail: a, head: b, strict: false },
      { tail: b, head: a, strict: false },
    ];
    const points = Array.from({ length: size - 1 }, (_, point) => point);
    expect(points.flatMap((point) => (order.add(equal(point, point + 1), point) ? [point] : []))).toEqual([]);
  });

  it("survives more insertions into one gap than a double has bits", () => {
    const size = 300;
    const order = new PointOrder(size);
    const before = (tail: number, head: number): Arc[] => [{ tail, head, strict: true }];
    // Each point goes between its predecessor and the last point.
    for (let point = size - 2; point > 0; point--) {
      expect(order.add([...before(point - 1, size - 1), ...before(point, point - 1)], point)).toBeUndefined();
    }
    for (let point = 1; point < size - 1; point++)
      expect(order.add(before(point - 1, point), 0)).toEqual([point]);
  });
});
