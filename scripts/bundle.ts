// An install from a git URL takes only the root package, so the root carries the whole program as one bundle.
import { existsSync } from "node:fs";
import { cp, readdir, rm, writeFile } from "node:fs/promises";
import manifest from "../package.json" with { type: "json" };
import buildBrowser from "../packages/report/build/build-browser.ts";
import { buildBundle } from "./build-bundle.ts";

/** What cannot be bundled: native modules, and CommonJS that is loaded lazily. Users add node-llama-cpp themselves. */
const OUTSIDE = [
  ...Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }),
  "node-llama-cpp",
];

await rm("bundle", { recursive: true, force: true });
await buildBrowser();
const notices = await buildBundle({
  entry: {
    ere: "packages/cli/src/main.ts",
    "network-worker": "packages/onnx-runtime/src/network-worker.ts",
    "convert-worker": "packages/file-types/src/convert-worker.ts",
  },
  outDir: "bundle/dist",
  outside: OUTSIDE,
  firstLine: "#!/usr/bin/env node",
});
await writeFile("bundle/THIRD-PARTY-NOTICES.txt", notices);

// The code looks for these beside its dist folder.
await cp("packages/erekit/models", "bundle/models", { recursive: true });
const scripts = (await readdir("packages")).map((name) => `packages/${name}/python`).filter(existsSync);
for (const folder of scripts) {
  await cp(folder, "bundle/python", { recursive: true, filter: (path) => !path.includes("__pycache__") });
}
