import { EreError, parseScheme } from "@erekit/ere-types";
import { chatTemplateSchema, methodSettingsSchema } from "@erekit/prompts";
import * as z from "zod";

export const SETTINGS_FILE = "model.json";
const LATEST_VERSION = 2;

const fit = {
  /** By task, what turns the network's chances into confidences. */
  calibration: z.record(z.string(), z.object({ slope: z.number().positive(), intercept: z.number() })),
  /** By task, the least confidence of a relation that is kept. */
  thresholds: z.record(z.string(), z.number()),
};

const shared = {
  base: z.object({ name: z.string(), revision: z.string().optional() }),
  tasks: z.array(z.string()),
  ...fit,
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
    /** For the heads that link mentions without phrases. */
    corpusFit: z.object(fit).optional(),
    ...shared,
  }),
]);

export type ModelSettings = Readonly<z.infer<typeof settingsSchema>>;
export type LanguageModelSettings = Extract<ModelSettings, { kind: "language-model" }>;
export type ClassifierSettings = Extract<ModelSettings, { kind: "classifier" }>;

/** `place` is where the JSON came from, for messages. */
export function parseModelSettings(json: unknown, place: string): ModelSettings {
  const version = (json as { version?: unknown } | null)?.version;
  if (typeof version === "number" && version > LATEST_VERSION)
    throw new EreError("input", `${place} is of version ${version}, from a later erekit. Upgrade.`);
  const { data, error } = settingsSchema.safeParse(json);
  if (data) return data;
  throw new EreError("input", `Cannot use ${place}: \n${z.prettifyError(error)}`, { cause: error });
}
