import { joinClusters } from "@erekit/ere-types";
import { expect, test } from "vitest";
import { averageLinks } from "./average-links.ts";

const links = (...written: string[]) =>
  written
    .map((one) => one.split(" "))
    .map(([source, target, confidence]) => ({
      source,
      label: "SAME",
      target,
      confidence: Number(confidence),
    }));
const clustersAt = (least: number, ...args: Parameters<typeof averageLinks>) =>
  joinClusters(averageLinks(...args).filter(({ confidence }) => confidence >= least))
    .map((ids) => ids.sort().join(""))
    .sort();

test("one likely pair does not chain two events together", () => {
  const chained = links("a b 0.9", "c d 0.9", "b c 0.8");
  expect(clustersAt(0.5, chained, () => true)).toEqual(["ab", "cd"]);
  expect(clustersAt(0.15, chained, () => true)).toEqual(["abcd"]);
});

test("a pair that was never scored does not count against a cluster", () => {
  const far = links("a b 0.9", "b c 0.8");
  expect(clustersAt(0.5, far, () => true)).toEqual(["ab"]);
  expect(clustersAt(0.5, far, (one, other) => [one, other].includes("b"))).toEqual(["abc"]);
});
