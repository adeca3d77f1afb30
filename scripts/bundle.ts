// An install from a git URL takes only the root package, so the root carries the whole program as one bundle.
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { build } from "tsup";

const METAFILE = "bundle/dist/metafile-esm.json";

await rm("bundle", { recursive: true, force: true });
await build({
  config: false,
  entry: { ere: "packages/cli/src/main.ts" },
  outDir: "bundle/dist",
  format: "esm",
  target: "node20",
  noExternal: [/^(?!node-llama-cpp$)/],
  external: ["node-llama-cpp"],
  // Bundled CommonJS packages call require, which an ES module lacks.
  banner: {
    js: '#!/usr/bin/env node\nimport { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);',
  },
  metafile: true,
  silent: true,
});

// The code looks for these beside its dist folder.
await cp("packages/erekit/models", "bundle/models", { recursive: true });
for (const name of ["classifier", "runner-llamafactory"]) {
  await cp(`packages/${name}/python`, "bundle/python", { recursive: true });
}

const inputs = Object.keys(JSON.parse(await readFile(METAFILE, "utf8")).inputs);
const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
const notices: string[] = [];
for (const folder of [...folders].sort()) {
  const { name, version, license } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  notices.push(
    `${name} ${version} (${license})\n\n${file ? await readFile(`${folder}/${file}`, "utf8") : ""}`,
  );
}
await writeFile("bundle/THIRD-PARTY-NOTICES.txt", notices.join("\n\n"));
await rm(METAFILE);
