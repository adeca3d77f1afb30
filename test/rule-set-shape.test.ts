import { readFileSync } from "node:fs";
import { expect, it } from "vitest";

/** Tests are not type-checked, so this compares the declarations as text. */
function declarations(path: string): string {
  const source = readFileSync(new URL(`../packages/${path}`, import.meta.url), "utf8");
  return source
    .replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

it("declares one RuleSet in the two packages, which do not import each other", () => {
  const ours = declarations("ere-types/src/rules.ts");
  expect(ours).toContain("export interface RuleSet");
  expect(ours).toBe(declarations("transitivity/src/rule-set.ts"));
});
