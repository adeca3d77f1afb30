import { readFile, rm, writeFile } from "node:fs/promises";
import { build } from "tsup";
import { licenceNotices } from "../report/build/licence-notices.js";

const BUNDLE = "dist/without-model";
const METAFILE = `${BUNDLE}/metafile-esm.json`;

await rm("dist", { recursive: true, force: true });
await build({
  entry: ["src/main.ts"],
  format: "esm",
  esbuildPlugins: [
    {
      name: "without-model",
      setup: ({ onResolve }) =>
        onResolve({ filter: /\/without-model\.js$/ }, () => ({
          path: "./without-model/index.js",
          external: true,
        })),
    },
  ],
});

// Loading the libraries module by module takes longer than these commands' work on a small file, so they get one
// file with only what they use. The other commands cannot: models and scripts are found beside their own packages.
await build({
  entry: { index: "src/actions/without-model.ts" },
  outDir: BUNDLE,
  format: "esm",
  tsconfig: "../../tsconfig.json",
  // Engines are reached only from code that is left out.
  noExternal: [/^(?!@erekit\/(classifier|runner-)|@huggingface\/)/],
  external: [/^@erekit\//, /^@huggingface\//],
  // Bundled CommonJS packages call require, which an ES module lacks.
  banner: {
    js: 'import { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);',
  },
  metafile: true,
  silent: true,
});

const inputs = Object.keys(JSON.parse(await readFile(METAFILE, "utf8")).inputs);
await writeFile(`${BUNDLE}/THIRD-PARTY-NOTICES.txt`, await licenceNotices(inputs));
await rm(METAFILE);
