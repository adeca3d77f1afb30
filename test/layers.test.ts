import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/ere.ts";

// Biome refuses an import that package.json does not declare, so the declarations are what must point up.
const STAND_ALONE = ["ere-types", "partition", "transitivity", "coref-metrics"];
const NO_NODE_API = ["formats", "prompts", "scoring", "extract", "questions", "report"];
const ORDER = [
  ...STAND_ALONE,
  ...NO_NODE_API,
  ...[
    "store",
    "python-env",
    "onnx-runtime",
    "runner-llamafactory",
    "runner-llamacpp",
    "runner-onnx",
    "runner-openai",
    "classifier",
    "erekit",
    "experiments",
    "cli",
  ],
];
const read = (name: string, file: string) =>
  JSON.parse(readFileSync(join(ROOT, "packages", name, file), "utf8"));

test("every package has its place", () => {
  expect(readdirSync(join(ROOT, "packages")).sort()).toEqual(ORDER.toSorted());
});

test.each(ORDER)("%s depends only on packages above it", (name) => {
  const siblings = Object.keys(read(name, "package.json").dependencies ?? {})
    .filter((dependency) => /^@?erekit/.test(dependency))
    .map((dependency) => dependency.replace("@erekit/", ""));
  const allowed = STAND_ALONE.includes(name) ? [] : ORDER.slice(0, ORDER.indexOf(name));
  expect(siblings.filter((sibling) => !allowed.includes(sibling))).toEqual([]);
});

test.each([...STAND_ALONE, ...NO_NODE_API])(
  "%s is built without Node's types, and imports no Node module",
  (name) => {
    expect(read(name, "tsconfig.json").compilerOptions?.types).toBeUndefined();
    expect(readFileSync(join(ROOT, "packages", name, "dist/index.js"), "utf8")).not.toMatch(
      /from "(node:|fs|path|os|crypto|stream)/,
    );
  },
);
