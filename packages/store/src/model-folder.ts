import { existsSync } from "node:fs";
import { join } from "node:path";
import { EreError, parseScheme } from "@erekit/ere-types";
import { chatTemplateSchema, methodSettingsSchema } from "@erekit/prompts";
import * as z from "zod";
import { readJson } from "./read-json.ts";
import { halfPrecisionSafetensors, readSafetensors } from "./safetensors.ts";
import { writeOutput } from "./write-output.ts";

const SETTINGS = "model.json";
/** PEFT's names, so that the folder is also an adapter for Transformers and vLLM. */
export const ADAPTER_CONFIG = "adapter_config.json";
export const ADAPTER_WEIGHTS = "adapter_model.safetensors";
export const FUSED_CLASSIFIER = "classifier";

const LATEST_VERSION = 2;

const shared = {
  base: z.object({ name: z.string(), revision: z.string().optional() }),
  tasks: z.array(z.string()),
  /** By task, what turns the network's chances into confidences. */
  calibration: z.record(z.string(), z.object({ slope: z.number().positive(), intercept: z.number() })),
  /** By task, the least confidence of a relation that is kept. */
  thresholds: z.record(z.string(), z.number()),
  /** A record for people. Nothing reads it. */
  training: z.record(z.string(), z.unknown()),
  scheme: z.unknown().transform((scheme) => parseScheme(scheme)),
  /** Of every text that it, or a model that it started from, was trained on. */
  fingerprints: z.array(z.string()),
};

/** All that is needed to use a model exactly as it was trained, whatever our defaults become. */
const settingsSchema = z.discriminatedUnion("kind", [
  z.object({
    version: z.literal(1),
    kind: z.literal("language-model"),
    method: methodSettingsSchema,
    template: chatTemplateSchema,
    /** Set if its scores are fused with those of the classifier in its folder. */
    fusion: z
      .object({ shortlist: z.int().positive(), weights: z.record(z.string(), z.number().min(0).max(1)) })
      .optional(),
    ...shared,
  }),
  z.object({
    /** Format 1 scores each pair alone. Format 2 scores a group of mentions together, and reads line breaks. */
    version: z.literal([1, LATEST_VERSION]),
    kind: z.literal("classifier"),
    /** The most tokens that the encoder reads at once. */
    window: z.int().min(32),
    /** What the tagger was taught to find. */
    tagger: z.object({
      kinds: z.array(z.enum(["event", "time"])),
      statuses: z.array(z.enum(["negated", "hypothetical"])),
    }),
    /** What else it was taught of an event. */
    details: z.array(z.enum(["phrase", "key", "when"])).default([]),
    /** It learnt from documents with and without phrases, and links each kind by its own conventions. */
    corpusHeads: z.boolean().default(false),
    ...shared,
  }),
]);

export type ModelSettings = Readonly<z.infer<typeof settingsSchema>>;
export type LanguageModelSettings = Extract<ModelSettings, { kind: "language-model" }>;
export type ClassifierSettings = Extract<ModelSettings, { kind: "classifier" }>;

export function isModelFolder(folder: string): boolean {
  return existsSync(join(folder, SETTINGS));
}

export async function readModelSettings(folder: string): Promise<ModelSettings> {
  const path = join(folder, SETTINGS);
  const { version } = await readJson(path, z.object({ version: z.int() }));
  if (version > LATEST_VERSION)
    throw new EreError("input", `${path} is of version ${version}, from a later erekit. Upgrade.`);
  return readJson(path, settingsSchema);
}

export function writeModelSettings(folder: string, settings: ModelSettings): Promise<void> {
  return writeOutput(join(folder, SETTINGS), [JSON.stringify(settings, null, 2), "\n"]);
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
