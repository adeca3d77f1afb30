import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Reporter } from "@erekit/ere-types";
import { digestAdapter, digestCode, openBaseModel } from "@erekit/store";
import type { Adapter, FoundLanguageModel, TunedModel } from "./find-model.ts";

/** All that the results of a model in this process depend on: its files, and our code that runs it. */
export async function identifyClassifier({ folder }: TunedModel): Promise<unknown> {
  return [await identifyCode(), await stampFolder(folder)];
}

export async function identifyLanguageModel(model: FoundLanguageModel, reporter: Reporter): Promise<unknown> {
  if ("gguf" in model) return [await identifyCode(), await stamp(model.gguf)];
  const { reference, folder } = await openBaseModel(model.base, reporter);
  const base = reference.revision ? reference : await stampFolder(folder);
  return [await identifyCode(), base, model.tuned && (await identifyAdapter(model.tuned))];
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

let code: Promise<string> | undefined;

export function identifyCode(): Promise<string> {
  code ??= digestCode(import.meta.url);
  return code;
}
