import { silentReporter as reporter } from "@erekit/ere-types";
import { toConfidence } from "@erekit/extract";
import { mavenEreScheme as scheme } from "@erekit/formats";
import { expect, test } from "vitest";
import { storm } from "../../../../test/support/documents.ts";
import { calibrate } from "./calibrate.ts";
import { fitCalibration } from "./fit-calibration.ts";

const outcomes = (chance: number, right: number, all: number) =>
  Array.from({ length: all }, (_, at) => ({ chance, isRight: at < right }));

test("an overconfident model's chances become its precision, and no outcomes change nothing", () => {
  const calibration = fitCalibration([...outcomes(0.95, 600, 1000), ...outcomes(0.3, 100, 1000)]);
  expect([0.95, 0.3].map((chance) => toConfidence(chance, calibration))).toEqual([
    expect.closeTo(0.6, 1),
    expect.closeTo(0.1, 1),
  ]);
  expect(fitCalibration([])).toEqual({ slope: 1, intercept: 0 });
});

test("the threshold parts right links from wrong ones, and a reversed link is wrong", async () => {
  const pairs = [
    { source: "storm", label: "CAUSE", target: "flooded", confidence: 0.4 },
    { source: "flooded", label: "CAUSE", target: "ruined", confidence: 0.3 },
    { source: "sold", label: "PRECONDITION", target: "ruined", confidence: 0.06 },
  ];
  const tasks = scheme.tasks.filter(({ name }) => name === "causal" || name === "subevent");
  const fits = await calibrate(
    { link: async () => ({ pairs, problems: [] }) },
    [{ document: storm, original: storm }],
    { scheme, tasks, reporter },
  );
  expect(fits.causal.score).toMatchObject({ tp: 2, predicted: 2, gold: 4 });
  expect(fits.subevent).toMatchObject({ threshold: 0.5, score: { gold: 0 } });
});
