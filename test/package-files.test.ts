import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { ROOT } from "./support/ere.ts";

const read = (...path: string[]) => readFileSync(join(ROOT, ...path), "utf8");

/** The values that a package's index exports, without its types. */
async function exportsOf(folder: string) {
  const { metafile } = await build({
    entryPoints: [join(ROOT, "packages", folder, "src/index.ts")],
    external: ["#*"],
    packages: "external",
    format: "esm",
    bundle: true,
    metafile: true,
    write: false,
  });
  return Object.values(metafile.outputs)[0].exports;
}

describe.each(readdirSync(join(ROOT, "packages")))("%s", (folder) => {
  const { name, version, exports } = JSON.parse(read("packages", folder, "package.json"));

  test("has the licence, and a changelog that starts with its version", () => {
    expect(read("packages", folder, "LICENSE")).toBe(read("LICENSE"));
    // A package that was never released has a title alone.
    const [title, latest = `## ${version}`] = read("packages", folder, "CHANGELOG.md").match(/^##? .*/gm);
    expect([title, latest]).toEqual([`# ${name}`, `## ${version}`]);
  });

  test.runIf(exports)("exports all that its README's table of the API names", async () => {
    const [, table = ""] =
      /^## API$.*?^((?:\|[^\n]*\n)+)/ms.exec(read("packages", folder, "README.md")) ?? [];
    const firstColumn = table.replace(/^\|(.*?)\|.*/gm, "$1");
    const listed = Array.from(firstColumn.matchAll(/`(\w+)[`(]/g), ([, one]) => one);
    const exported = await exportsOf(folder);

    expect(listed).not.toEqual([]);
    expect(listed.filter((one) => !exported.includes(one))).toEqual([]);
  });
});

test("erekit exports only what its README's API names", async () => {
  const [, api] = read("packages/erekit/README.md").split("\n## API\n");
  expect((await exportsOf("erekit")).filter((name) => !new RegExp(`\`${name}[\`(]`).test(api))).toEqual([]);
});
