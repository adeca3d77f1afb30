import * as z from "zod";
import { briefWording, fullWording, wordingSchema } from "../wording.js";

export const llmereSettingsSchema = z.strictObject({
  name: z.literal("llmere"),
  layout: z.enum(["shared", "paper"]),
  /** The paper's k: the most candidates that one question has. */
  partitionSize: z.int().positive(),
  wording: wordingSchema,
  /** By task, the share of questions with no answer that training kept. Default: all. */
  negativesKept: z.record(z.string(), z.number().positive().max(1)),
});

export type LlmereSettings = Readonly<z.infer<typeof llmereSettingsSchema>>;
export type Layout = LlmereSettings["layout"];

export interface LlmereDefaultsOptions {
  readonly layout?: Layout | undefined;
  /** Whether the model is, or is about to be, fine-tuned on these questions. */
  readonly tuned: boolean;
}

export function defaultLlmereSettings({ layout = "shared", tuned }: LlmereDefaultsOptions): LlmereSettings {
  const wording = tuned && layout === "shared" ? briefWording : fullWording;
  return { name: "llmere", layout, partitionSize: 30, wording, negativesKept: {} };
}

/** Negative questions kept for each positive one (section 4.2). Other tasks keep all of theirs. */
export const NEGATIVES_PER_POSITIVE: ReadonlyMap<string, number> = new Map([
  ["temporal", 1 / 4],
  ["causal", 1],
  ["subevent", 3 / 2],
  ["coreference", 3 / 2],
]);

/** Temporal graphs are so dense that their chains are noise (section 3.3.2). */
export const TASKS_WITH_CHAINS: ReadonlySet<string> = new Set(["causal", "subevent"]);
