import * as z from "zod";
import { wordingSchema } from "./wording.ts";

export const RATIONALES = ["coreference", "chains", "sentences"] as const;

/** All that decides a method's questions and answers. A model folder stores its own. */
export const methodSettingsSchema = z.strictObject({
  /** One of ours, or `module`. */
  name: z.string(),
  /** For a user's method, the file that it was last loaded from. */
  module: z.strictObject({ path: z.string(), digest: z.string() }).optional(),
  /** Also means no repair and no links from dates, unless they are asked for. */
  preset: z.enum(["paper", "authors"]).optional(),
  layout: z.enum(["shared", "paper"]),
  /** LLMERE's k: the most candidates that one question has. `null` for no limit. */
  partitionSize: z.int().positive().nullable(),
  rationales: z.array(z.enum(RATIONALES)),
  rationalesFirst: z.boolean(),
  /** One question for all tasks, in place of one for each. */
  tasksAtOnce: z.boolean(),
  /** The likeliest token each time, with no grammar, in place of a chance for each candidate. */
  greedy: z.boolean(),
  wording: wordingSchema,
  /** By task, the share of questions with no answer that training kept. Default: all. */
  negativesKept: z.record(z.string(), z.number().positive().max(1)),
});

export type MethodSettings = Readonly<z.infer<typeof methodSettingsSchema>> & {
  /** The grammar alone keeps an answer to a shortlist. A tuned model never saw one spelt out, and does better so. */
  readonly hidesShortlist?: boolean;
};
export type Layout = MethodSettings["layout"];
export type Preset = NonNullable<MethodSettings["preset"]>;
export type RationaleKind = MethodSettings["rationales"][number];

/** Thirty candidates and a chain for each fit in this many tokens. */
export const ANSWER_TOKENS = 1024;
