import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { type ModelSettings, parseModelSettings, SETTINGS_FILE } from "./model-settings.ts";
import { readJson } from "./read-json.ts";
import { halfPrecisionSafetensors, readSafetensors } from "./safetensors.ts";
import { writeOutput } from "./write-output.ts";

/** PEFT's names, so that the folder is also an adapter for Transformers and vLLM. */
export const ADAPTER_CONFIG = "adapter_config.json";
export const ADAPTER_WEIGHTS = "adapter_model.safetensors";
export const FUSED_CLASSIFIER = "classifier";

export function isModelFolder(folder: string): boolean {
  return existsSync(join(folder, SETTINGS_FILE));
}

export async function readModelSettings(folder: string): Promise<ModelSettings> {
  const path = join(folder, SETTINGS_FILE);
  return parseModelSettings(await readJson(path, z.unknown()), path);
}

export function writeModelSettings(folder: string, settings: ModelSettings): Promise<void> {
  return writeOutput(join(folder, SETTINGS_FILE), [JSON.stringify(settings, null, 2), "\n"]);
}

/** Copies a trainer's adapter at half precision, naming its base as others can find it. */
export async function copyAdapter(from: string, to: string, base: ModelSettings["base"]): Promise<void> {
  const config = await readJson(
    join(from, ADAPTER_CONFIG),
    z.looseObject({ target_modules: z.array(z.string()) }),
  );
  const portable = {
    ...config,
    base_model_name_or_path: base.name.replace(/^hf:/, ""),
    revision: base.revision ?? null,
    // PEFT writes them in the order of a Python set, which differs from run to run.
    target_modules: config.target_modules.toSorted(),
  };
  const tensors = await readSafetensors(join(from, ADAPTER_WEIGHTS));
  await writeOutput(join(to, ADAPTER_WEIGHTS), halfPrecisionSafetensors(tensors));
  await writeOutput(join(to, ADAPTER_CONFIG), [JSON.stringify(portable, null, 2), "\n"]);
}
