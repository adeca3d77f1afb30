import { matresScheme, mavenEreScheme } from "@erekit/formats";
import { findConflicts } from "@erekit/transitivity";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { edges, marked } from "../marked.fixture.ts";
import type { EventView } from "./graph-view.ts";
import { viewGraph } from "./view-graph.ts";

const idOf = ({ mentions }: EventView): string => mentions[0]?.id ?? "";
const view = (markup: string, relations: string[], clusters: string[][] = []) =>
  viewGraph(marked(markup, { relations: edges(...relations), clusters }), mavenEreScheme);

describe("viewGraph", () => {
  it("orders and dates events through their times, and parts through their wholes", () => {
    const { timeline } = view("[b|b] [June|t2] [a|a] [May|t1] [c|c]", [
      "t1 CONTAINS a",
      "t2 CONTAINS b",
      "t1 BEFORE t2",
      "b SUBEVENT c",
    ]);
    expect(timeline.map((row) => [idOf(row), row.time?.text, row.after])).toEqual([
      ["a", "May", []],
      ["b", "June", [1]],
      ["c", "June", [2]],
    ]);
  });

  it("neither places what did not happen nor orders others by it", () => {
    const { timeline, unordered, unrealised } = view("[a|a] [b|b|negated] [c|c]", [
      "a BEFORE b",
      "b BEFORE c",
    ]);
    expect([timeline, unordered.map(idOf), unrealised.map(idOf)]).toEqual([[], ["a", "c"], ["b"]]);
  });

  it("makes one event of a cluster, and hides the links that others imply", () => {
    const { tasks } = view(
      "[a|a] [b|b] [c|c] [d|d]",
      ["a CAUSE b", "a CAUSE c", "c CAUSE d", "a CAUSE d"],
      [["b", "c"]],
    );
    expect(tasks[0]).toEqual({
      task: "causal",
      links: [
        { source: 1, label: "CAUSE", target: 2 },
        { source: 2, label: "CAUSE", target: 3 },
      ],
      implied: 1,
    });
  });

  it("counts what it cannot show of a faulty graph", () => {
    expect(view("[a|a] [b|b]", ["a BEFORE b", "b BEFORE a", "a OTHER b", "a BEFORE z"]).leftOut).toBe(3);
  });

  it("reads another scheme's labels by their rules", () => {
    const document = marked("[a|a] [b|b] [c|c]", { relations: edges("c BEFORE a", "a EQUAL b") });
    const { timeline, tasks } = viewGraph(document, matresScheme);
    expect([timeline.map(idOf), timeline[2]?.withPrevious, tasks]).toEqual([["c", "a", "b"], true, []]);
  });

  it("lists every event once, and shows no order that the graph lacks", async () => {
    const id = fc.constantFrom("a", "b", "c", "d", "t1", "t2");
    const edge = fc.record({
      source: id,
      label: fc.constantFrom("BEFORE", "CONTAINS", "CAUSE", "SIMULTANEOUS"),
      target: id,
    });
    await fc.assert(
      fc.property(fc.array(edge, { maxLength: 6 }), (relations) => {
        fc.pre(findConflicts(relations).length === 0);
        const document = marked("[a|a] [b|b] [c|c] [d|d] [x|t1] [y|t2]", { relations });
        const { timeline, unordered } = viewGraph(document, mavenEreScheme);
        expect([...timeline, ...unordered].map(idOf).sort()).toEqual([..."abcd"]);
        for (const row of timeline)
          for (const number of row.after) {
            const earlier = idOf(timeline[number - 1] as EventView);
            // A new event, starting with one and before the other, says that their starts are reversed.
            const reversed = edges(`${idOf(row)} BEGINS-ON x`, `x BEFORE ${earlier}`);
            expect(findConflicts([...relations, ...reversed])).not.toEqual([]);
          }
      }),
    );
  });
});
