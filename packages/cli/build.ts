import { rm, writeFile } from "node:fs/promises";
import { build } from "tsup";
import root from "../../package.json" with { type: "json" };
import { buildBundle } from "../../scripts/build-bundle.js";

const BUNDLE = "dist/without-model";
/** These are reached only from code that is left out. */
const UNUSED = ["classifier", "runner-llamacpp", "runner-onnx", "runner-openai"]
  .map((name) => `@erekit/${name}`)
  .concat("@huggingface/hub", "@huggingface/tokenizers");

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
const notices = await buildBundle({
  entry: { index: "src/actions/without-model.ts" },
  outDir: BUNDLE,
  tsconfig: "../../tsconfig.json",
  outside: [...Object.keys(root.dependencies), ...UNUSED],
});
await writeFile(`${BUNDLE}/THIRD-PARTY-NOTICES.txt`, notices);
