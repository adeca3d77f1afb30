import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { checkPage, readsCorpus } from "./support/check-page.ts";
import { describeWithData } from "./support/corpora.ts";
import { SLOW, scratchFolder } from "./support/ere.ts";
import { type Block, blocksOf, pages } from "./support/manual.ts";

const scratch = scratchFolder();
let folders = 0;
const check = (page: string, blocks: readonly Block[]) =>
  checkPage(page, blocks, scratch.path(`${folders++}`));
const inShell = test.skipIf(process.platform === "win32");

for (const page of pages) {
  const blocks = blocksOf(page);
  if (blocks.length === 0) continue;
  (blocks.some(readsCorpus) ? describeWithData : describe)(page, () => {
    inShell("does what its examples say", () => check(page, blocks), SLOW);
  });
}

inShell.each([
  [{ language: "sh", code: "false | cat\ntrue" }, /Command failed/],
  [{ language: "js", code: "console.log(1); // => 2" }, /to deeply equal/],
  [{ language: "text", code: "a\n…\nd", mark: "output of", detail: "printf 'a\\nb\\nc'" }, /to be/],
  [{ language: "yaml", code: "a: 1" }, /Nothing checks/],
  [{ language: "yaml", code: "a: 1", mark: "file", detail: "unused.yaml" }, /unused\.yaml/],
  [{ language: "sh", code: "sbatch --wrap 'ere train a -o b --epoch 1'", mark: "not run" }, /--epochs\?/],
  [{ language: "sh", code: "ere run experiments/none.yaml", mark: "not run" }, /none\.yaml/],
])("a wrong example fails: %j", (block, fault) =>
  expect(check("made-up.md", [block])).rejects.toThrow(fault),
);

test.each(["coref-metrics", "transitivity"])("the README of %s has an example", (name) => {
  expect(blocksOf(`packages/${name}/README.md`).map(({ language }) => language)).toContain("js");
});

test("both load with require too", () => {
  const require = createRequire(import.meta.url);
  expect(require("@erekit/coref-metrics").scoreCoreference([["a", "b"]], [["a", "b"]]).muc.f1).toBe(1);
  const before = (source: string, target: string) => ({ source, label: "BEFORE", target });
  expect(require("@erekit/transitivity").closure([before("a", "b"), before("b", "c")])).toContainEqual(
    before("a", "c"),
  );
});
