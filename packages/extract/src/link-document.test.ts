import type { Linker, Relation } from "@erekit/ere-types";
import { mavenEreScheme } from "@erekit/formats";
import { expect, test } from "vitest";
import { chainOf, storm } from "../../../test/support/documents.ts";
import { calibrateLinker, toConfidence, toProbability } from "./calibration.ts";
import { linkDocument } from "./link-document.ts";

const { tasks } = mavenEreScheme;
const saying = (pairs: Relation[], limit = Infinity): Linker => ({
  fits: ({ text }) => text.length <= limit,
  link: async () => ({ pairs, problems: [] }),
});
const claim = (label: string, confidence?: number) => ({
  source: "storm",
  label,
  target: "ruined",
  confidence,
});

test("a pair keeps one label for each task: the most confident, or else the first", async () => {
  const scored = await linkDocument(
    storm,
    saying([claim("CAUSE", 0.2), claim("PRECONDITION", 0.4), claim("BEFORE", 0.1)]),
    tasks,
  );
  expect(scored.pairs.map(({ label }) => label)).toEqual(["PRECONDITION", "BEFORE"]);
  const asserted = await linkDocument(storm, saying([claim("CAUSE"), claim("PRECONDITION")]), tasks);
  expect(asserted).toMatchObject({ pairs: [{ label: "CAUSE" }], problems: [{ code: "second-label" }] });
});

test("a windowed document says so", async () => {
  expect((await linkDocument(chainOf(30), saying([], 200), tasks)).problems).toMatchObject([
    { code: "windowed" },
  ]);
});

test("calibration is by task, and can be undone", async () => {
  // Odds of 4 to 1, halved in the logarithm, are 2 to 1.
  const linker = calibrateLinker(saying([claim("CAUSE", 0.8), claim("BEFORE", 0.8)]), {
    causal: { slope: 0.5, intercept: 0 },
  });
  const { pairs } = await linkDocument(storm, linker, tasks);
  expect(pairs.map(({ confidence }) => confidence)).toEqual([expect.closeTo(2 / 3), expect.closeTo(0.8)]);
  const calibration = { slope: 0.7, intercept: -0.4 };
  expect(toProbability(toConfidence(0.3, calibration), calibration)).toBeCloseTo(0.3, 6);
});
