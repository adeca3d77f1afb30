import { closure, findConflicts } from "@erekit/transitivity";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { marked, shown } from "../marked.fixture.ts";
import { orderTimes } from "./order-times.ts";
import { resolveTimes } from "./resolve-times.ts";

const labels = { before: "BEFORE", contains: "CONTAINS", simultaneous: "SIMULTANEOUS" };
const order = (markup: string): string[] => shown(orderTimes(resolveTimes(marked(markup)).times, labels));

describe("orderTimes", () => {
  it.each([
    ["[2021]; [May 2019]; [2019]; [2021]", ["t1 SIMULTANEOUS t4", "t3 CONTAINS t2", "t3 BEFORE t1"]],
    ["[14:40]; [14:05]", ["t2 BEFORE t1"]],
    ["[today]; [yesterday]; [last week]", ["t2 BEFORE t1"]],
    ["[28 December]; [3 January]", ["t1 BEFORE t2"]],
    ["[early March 2020]; [late March 2020]; [9 March 2020]", []],
    ["[Monday]; [Friday]", []],
    ["[14:05 UTC]; [10:30 EST]", ["t1 BEFORE t2"]],
  ])("says only what is known of %s", (markup, expected) => expect(order(markup)).toEqual(expected));

  it("implies the order of all years, months and days, with few edges and no contradiction", async () => {
    const date = fc
      .tuple(
        fc.integer({ min: 2019, max: 2021 }),
        fc.constantFrom("", "-01", "-12", "-01-01", "-01-31", "-12-31"),
      )
      .map((parts) => parts.join(""));
    await fc.assert(
      fc.property(fc.array(date, { maxLength: 8 }), (dates) => {
        const document = marked(dates.map(() => "[then]").join(" "));
        const mentions =
          document.mentions?.map((time, index) => ({ ...time, value: dates[index] ?? "" })) ?? [];
        const found = orderTimes(resolveTimes({ ...document, mentions }).times, labels);
        const expected = dates.flatMap((a, i) =>
          dates.flatMap((b, j) => {
            const label = a === b ? "SIMULTANEOUS" : b.startsWith(a) ? "CONTAINS" : "BEFORE";
            return i !== j && a <= b ? [`t${i + 1} ${label} t${j + 1}`] : [];
          }),
        );
        // No composition leads from a part to what follows its whole, so those pairs are checked by contradiction.
        const implied = shown(closure(found));
        expect(expected).toEqual(expect.arrayContaining(implied));
        for (const [source = "", label, target = ""] of expected.map((edge) => edge.split(" ")))
          if (label === "BEFORE")
            expect(findConflicts([...found, { source, label: "BEGINS-ON", target }])).not.toEqual([]);
        expect(findConflicts(found)).toEqual([]);
        expect(found.length).toBeLessThanOrEqual(2 * dates.length);
      }),
    );
  });
});
