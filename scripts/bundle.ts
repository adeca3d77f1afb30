// An install from a git URL takes only the root package, so the root carries the whole program as one bundle.
import { existsSync } from "node:fs";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import type { Metafile } from "esbuild";
import { build } from "tsup";
import manifest from "../package.json" with { type: "json" };
import buildBrowser from "../packages/report/build/build-browser.js";
import { licenceNotices } from "../packages/report/build/licence-notices.js";

const METAFILE = "bundle/dist/metafile-esm.json";
/** What cannot be bundled: native modules, and CommonJS that is loaded lazily. Users add node-llama-cpp themselves. */
const OUTSIDE = [...Object.keys(manifest.dependencies), "node-llama-cpp"];

await rm("bundle", { recursive: true, force: true });
await buildBrowser();
await build({
  config: false,
  entry: { ere: "packages/cli/src/main.ts" },
  outDir: "bundle/dist",
  format: "esm",
  target: "node20",
  noExternal: [new RegExp(`^(?!(${OUTSIDE.join("|")})$)`)],
  external: OUTSIDE,
  // Bundled CommonJS packages call require, which an ES module lacks.
  banner: {
    js: '#!/usr/bin/env node\nimport { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);',
  },
  metafile: true,
  silent: true,
});

// The code looks for these beside its dist folder.
await cp("packages/erekit/models", "bundle/models", { recursive: true });
const scripts = (await readdir("packages")).map((name) => `packages/${name}/python`).filter(existsSync);
for (const folder of scripts) {
  await cp(folder, "bundle/python", { recursive: true, filter: (path) => !path.includes("__pycache__") });
}

const { inputs, outputs }: Metafile = JSON.parse(await readFile(METAFILE, "utf8"));
for (const { entryPoint = "" } of Object.values(outputs)) {
  if (inputs[entryPoint]?.format !== "cjs") continue;
  throw new Error(
    `${entryPoint} is CommonJS, so in a bundle its import() would give only a default export. ` +
      "Add its package to the dependencies of the root package.json.",
  );
}

await writeFile("bundle/THIRD-PARTY-NOTICES.txt", await licenceNotices(Object.keys(inputs)));
await rm(METAFILE);
