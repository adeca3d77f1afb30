import { rm, writeFile } from "node:fs/promises";
import { build } from "tsup";
import root from "../../package.json" with { type: "json" };
import { buildBundle } from "../../scripts/build-bundle.ts";

const BUNDLE = "dist/without-model";
/** `ere prompts` may borrow the classifier, to find events or a shortlist. No bundled command reaches the others. */
const ENGINES = ["classifier", "runner-llamacpp", "runner-onnx", "runner-openai"].map(
  (name) => `@erekit/${name}`,
);

await rm("dist", { recursive: true, force: true });
await build({
  entry: ["src/main.ts"],
  format: "esm",
  esbuildPlugins: [
    {
      name: "without-model",
      setup: ({ onResolve }) =>
        onResolve({ filter: /\/without-model\.ts$/ }, () => ({
          path: "./without-model/index.js",
          external: true,
        })),
    },
  ],
});

// Loading the libraries module by module takes longer than these commands' work on a small file, so they get one
// file with only what they use. The other commands load an engine, and with it the libraries themselves.
const notices = await buildBundle({
  entry: { index: "src/actions/without-model.ts" },
  outDir: BUNDLE,
  tsconfig: "../../tsconfig.json",
  outside: [...Object.keys(root.dependencies), ...ENGINES],
  minify: true,
  // The shipped models lie beside erekit's own code.
  firstLine: 'const EREKIT_URL = import.meta.resolve("erekit");',
  define: { "import.meta.url": "EREKIT_URL" },
});
await writeFile(`${BUNDLE}/THIRD-PARTY-NOTICES.txt`, notices);
