import { describe, expect, it } from "vitest";
import { defaultRules } from "./default-rules.ts";
import { validateRules } from "./validate-rules.ts";

const labels = ["A", "B", "C"];

describe("validateRules", () => {
  it("accepts the default rules after a trip through JSON", () => {
    expect(() => validateRules(JSON.parse(JSON.stringify(defaultRules)))).not.toThrow();
  });

  it.each([
    [null, "it is null"],
    [{}, "labels is undefined. Give an array."],
    [{ labels, composition: [] }, 'there is no field "composition"'],
    [{ labels: ["A", 3] }, "labels has 3."],
    [{ labels: ["A", "A"] }, 'labels has "A" twice'],
    [{ labels, compositions: [["A", "B"]] }, 'compositions[0] is ["A","B"]. Give an array of 3 items.'],
    [{ labels, compositions: [["A", "B", "X"]] }, 'compositions[0] has the unknown label "X"'],
    [{ labels, symmetric: ["X"] }, 'symmetric has the unknown label "X"'],
    [{ labels, acyclic: ["A"] }, 'acyclic[0] is "A". Give an array.'],
    [{ labels, endpoints: [] }, "endpoints is []"],
    [{ labels, endpoints: { X: [] } }, 'endpoints has the unknown label "X"'],
    [{ labels, endpoints: { A: [["end", "==", "start"]] } }, 'endpoints.A[0] is ["end","==","start"]'],
    [
      {
        labels,
        inverses: [
          ["A", "B"],
          ["C", "A"],
        ],
      },
      '"A" has the inverse "B", so "C" cannot',
    ],
    [{ labels, symmetric: ["A"], inverses: [["A", "B"]] }, '"A" is symmetric, so "B" cannot'],
    [{ labels, exclusions: [["A", "A"]] }, '"A" excludes itself'],
    [{ labels, symmetric: ["A"], acyclic: [["A"]] }, '"A" is symmetric, so it cannot be acyclic'],
  ])("refuses %j", (rules, message) => {
    expect(() => validateRules(rules)).toThrow(message);
  });
});
