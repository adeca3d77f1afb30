import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/ere.js";

const pages = [
  "README.md",
  ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`),
  ...readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}/README.md`),
].filter((page) => existsSync(join(ROOT, page)));

const examples = pages.flatMap((page) =>
  Array.from(readFileSync(join(ROOT, page), "utf8").matchAll(/^```js\n(.*?)^```/gms), ([, code], at) => ({
    page,
    at,
    code,
  })),
);

test("both stand-alone libraries have an example", () => {
  const withExamples = examples.map(({ page }) => page);
  expect(withExamples).toContain("packages/coref-metrics/README.md");
  expect(withExamples).toContain("packages/transitivity/README.md");
});

test.each(examples)("example $at of $page prints what it says, from the built packages", ({ code }) => {
  const printed = execFileSync(process.execPath, ["--input-type=module"], {
    cwd: ROOT,
    input: code,
    encoding: "utf8",
  });
  const promised = Array.from(code.matchAll(/\/\/ => (.*)/g), ([, line]) => line);
  expect(promised).not.toEqual([]);
  expect(printed.trimEnd().split("\n")).toEqual(promised);
});

test("both load as CommonJS too", () => {
  const require = createRequire(import.meta.url);
  expect(require.resolve("@erekit/transitivity")).toMatch(/\.cjs$/);
  expect(require("@erekit/coref-metrics").scoreCoreference([["a", "b"]], [["a", "b"]]).muc.f1).toBe(1);
  const before = (source: string, target: string) => ({ source, label: "BEFORE", target });
  expect(require("@erekit/transitivity").closure([before("a", "b"), before("b", "c")])).toContainEqual(
    before("a", "c"),
  );
});
