import { readdir, stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Reporter } from "@erekit/ere-types";
import { digestAdapter, digestFiles, openBaseModel } from "@erekit/store";
import type { Adapter, FoundLanguageModel, TunedModel } from "./find-model.ts";

/** All that the results of a model in this process depend on: its files, and our code that runs it. */
export async function identifyClassifier({ folder }: TunedModel): Promise<unknown> {
  return [await digestCode(), await stampFolder(folder)];
}

export async function identifyLanguageModel(model: FoundLanguageModel, reporter: Reporter): Promise<unknown> {
  if ("gguf" in model) return [await digestCode(), await stamp(model.gguf)];
  const { reference, folder } = await openBaseModel(model.base, reporter);
  const base = reference.revision ? reference : await stampFolder(folder);
  return [await digestCode(), base, model.tuned && (await identifyAdapter(model.tuned))];
}

/** Thresholds and calibration are applied after the answers, so they are no part of it. */
export async function identifyAdapter({ folder, settings }: Adapter): Promise<unknown> {
  return [await digestAdapter(folder), settings.template];
}

/** Hashing gigabytes at each start would be too slow. */
async function stamp(path: string): Promise<unknown> {
  const { size, mtimeMs, ctimeMs } = await stat(path);
  return [path, size, mtimeMs, ctimeMs];
}

async function stampFolder(folder: string): Promise<unknown> {
  return Promise.all((await filesIn(folder)).map(stamp));
}

async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  return entries.flatMap((entry) => (entry.isDirectory() ? [] : [join(folder, entry.name)])).sort();
}

const RUN_MODELS = ["classifier", "runner-llamacpp", "runner-onnx", "prompts", "ere-types", "store"];
let code: Promise<string> | undefined;

/** A version number would miss the changes in a checkout. */
function digestCode(): Promise<string> {
  const require = createRequire(import.meta.url);
  async function modules(): Promise<string[]> {
    try {
      return RUN_MODELS.map((name) => require.resolve(`@erekit/${name}`));
    } catch {
      // In a bundle, they are among this file's neighbours.
      return (await filesIn(dirname(fileURLToPath(import.meta.url)))).filter((path) => /\.m?js$/.test(path));
    }
  }
  code ??= modules().then(digestFiles);
  return code;
}
