import { globSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, join } from "node:path";
import { findConflicts } from "@erekit/transitivity";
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
    "file-types",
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
  const { dependencies, peerDependencies } = read(name, "package.json");
  const siblings = Object.keys({ ...dependencies, ...peerDependencies })
    .filter((dependency) => /^@?erekit/.test(dependency))
    .map((dependency) => dependency.replace("@erekit/", ""));
  const allowed = STAND_ALONE.includes(name) ? [] : ORDER.slice(0, ORDER.indexOf(name));
  expect(siblings.filter((sibling) => !allowed.includes(sibling))).toEqual([]);
});

const sourcesOf = (name: string) =>
  globSync(join(ROOT, "packages", name, "src/**/*.ts")).filter((path) => !/\.(test|fixture)\.ts$/.test(path));
/** Whatever is imported, exported from or required, for its values or its types, at the top or later. */
const importsOf = (code: string) =>
  Array.from(
    code.matchAll(/\b(?:from|import|require|getBuiltinModule)\s*\(?\s*["'`]([\w@#./:-]+)["'`]/g),
    ([, name]) => name,
  );

test("an import is seen however it is spelt", () => {
  const code = `import "url"; export * from 'fs/promises'; await import(\n"node:zlib"); require("util"); import a from "./a.ts";`;
  expect(importsOf(code).filter(isBuiltin)).toEqual(["url", "fs/promises", "node:zlib", "util"]);
});

test.each([...STAND_ALONE, ...NO_NODE_API])(
  "%s is built without Node's types, and imports no Node module",
  (name) => {
    expect(read(name, "tsconfig.json").compilerOptions?.types).toBeUndefined();
    expect(
      sourcesOf(name)
        .flatMap((path) => importsOf(readFileSync(path, "utf8")))
        .filter(isBuiltin),
    ).toEqual([]);
  },
);

test.each(["store", "erekit", "experiments"])(
  "in %s, no file or folder imports one that imports it",
  (name) => {
    const imports = sourcesOf(name)
      .filter((path) => basename(path) !== "index.ts")
      .flatMap((path) =>
        importsOf(readFileSync(path, "utf8"))
          .filter((target) => target.startsWith("."))
          .map((target) => [path, join(dirname(path), target)]),
      );
    const edges = [...imports, ...imports.map((ends) => ends.map(dirname))]
      .filter(([source, target]) => source !== target)
      .map(([source, target]) => ({ source, label: "IMPORTS", target }));
    const rules = { labels: ["IMPORTS"], acyclic: [["IMPORTS"]] };
    expect(findConflicts(edges, { rules }).map(({ message }) => message)).toEqual([]);
  },
);

test("only erekit and the command bring their own copy of ere-types", () => {
  expect(ORDER.filter((name) => read(name, "package.json").dependencies?.["@erekit/ere-types"])).toEqual([
    "erekit",
    "cli",
  ]);
});
