import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT, SLOW, scratchFolder } from "./support/ere.ts";
import { describeInBrowser, pageOpener } from "./support/open-page.ts";

const LIBRARIES = [
  {
    name: "@erekit/coref-metrics",
    use: `library.scoreCoreference([["a", "b", "c"]], [["a", "b"], ["c"]]).muc.recall`,
    gives: "0.5",
  },
  {
    name: "@erekit/transitivity",
    // Choosing a chain draws a random number, and so uses the dependency.
    use: `library.findChain(
      ["ab", "bc", "ad", "dc"].map(([source, target]) => ({ source, label: "BEFORE", target })),
      { source: "a", label: "BEFORE", target: "c" },
    ).length`,
    gives: "2",
  },
];

describe.each(LIBRARIES)("$name, installed alone from its tarball", ({ name, use, gives }) => {
  const scratch = scratchFolder();
  const cwd = scratch.path();

  beforeAll(async () => {
    const packing = ["pack", "--workspace", name, "--pack-destination", cwd, "--silent"];
    const { stdout: tarball } = await execa("npm", packing, { cwd: ROOT });
    scratch.write("package.json", "{}");
    await execa("npm", ["install", "--no-audit", "--prefer-offline", `./${tarball}`], { cwd });
  }, SLOW);

  test("brings no other package of ours", () => {
    const { packages } = JSON.parse(readFileSync(join(cwd, "node_modules/.package-lock.json"), "utf8"));
    expect(Object.keys(packages).filter((path) => path.includes("erekit"))).toEqual([`node_modules/${name}`]);
  });

  test.each([
    ["module", `import * as library from "${name}";`],
    ["commonjs", `const library = require("${name}");`],
  ])("runs in Node as a %s", async (type, load) => {
    const flags = [`--input-type=${type}`];
    const input = `${load} process.stdout.write(String(${use}));`;
    expect((await execa(process.execPath, flags, { cwd, input })).stdout).toBe(gives);
  });

  describeInBrowser("in a browser", () => {
    const open = pageOpener();

    test("runs from a bundle that needs no polyfill", async () => {
      const contents = `import * as library from "${name}"; document.body.textContent = ${use};`;
      const { outputFiles } = await build({
        stdin: { contents, resolveDir: cwd },
        platform: "browser",
        bundle: true,
        minify: true,
        write: false,
      });
      const page = await open(`<!doctype html><body><script>${outputFiles[0].text}</script>`);
      expect((await page.locator("body").innerText()).trim()).toBe(gives);
    });
  });
});
