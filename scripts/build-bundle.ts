import { readFile, rm } from "node:fs/promises";
import type { Metafile } from "esbuild";
import { build, type Options } from "tsup";
import { licenceNotices } from "../packages/report/build/licence-notices.ts";

interface BundleOptions extends Pick<Options, "entry" | "tsconfig" | "define" | "minify"> {
  readonly outDir: string;
  /** The packages that stay imports. */
  readonly outside: readonly string[];
  readonly firstLine?: string;
}

// Bundled CommonJS packages call require, which an ES module lacks.
const REQUIRE =
  'import { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);';

/** Bundles a program for Node with its dependencies, and gives their licences. */
export async function buildBundle({ outside, firstLine = "", ...options }: BundleOptions): Promise<string> {
  await build({
    ...options,
    config: false,
    format: "esm",
    target: "node26",
    noExternal: [new RegExp(`^(?!(${outside.join("|")})$)`)],
    external: [...outside],
    banner: { js: `${firstLine}\n${REQUIRE}` },
    metafile: true,
    silent: true,
  });

  const metafile = `${options.outDir}/metafile-esm.json`;
  const { inputs, outputs }: Metafile = JSON.parse(await readFile(metafile, "utf8"));
  await rm(metafile);
  for (const { entryPoint = "" } of Object.values(outputs)) {
    if (inputs[entryPoint]?.format !== "cjs") continue;
    throw new Error(
      `${entryPoint} is CommonJS, so in a bundle its import() would give only a default export. ` +
        "Add its package to the dependencies of the root package.json, and of the CLI's.",
    );
  }
  return licenceNotices(Object.keys(inputs));
}
