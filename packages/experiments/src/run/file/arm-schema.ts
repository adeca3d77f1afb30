import { type MethodChoices, RATIONALES } from "@erekit/prompts";
import type { ExtractOptions } from "erekit";
import * as z from "zod";
import type { TrainOptions } from "../../train/train.ts";
import { count, type FieldsFor, listOf, name, section, text } from "./fields.ts";

/** What the experiment's data, seeds and folders decide. */
type Managed =
  | "output"
  | "read"
  | "dev"
  | "readDev"
  | "examples"
  | "seed"
  | "cache"
  | "job"
  | "nodeRank"
  | "reporter"
  | "signal";
type Shared = keyof MethodChoices | "tasks" | "scheme";

/** These go to training if the arm trains, and otherwise to extraction. */
export const SHARED_FIELDS = {
  tasks: listOf(text),
  scheme: text,
  preset: z.enum(["paper", "authors"]),
  method: text,
  layout: z.enum(["shared", "paper"]),
  wording: text,
  partition: z.union([count, z.literal(false)], "expected a whole number above 0, or false"),
  rationales: z.preprocess(
    (value) => (value === "none" ? [] : typeof value === "string" ? [value] : value),
    z.array(z.enum(RATIONALES)),
  ),
  rationalesFirst: z.boolean(),
  tasksAtOnce: z.boolean(),
  greedy: z.boolean(),
} satisfies FieldsFor<Pick<TrainOptions, Shared>>;

export const SCALE_FIELDS = {
  processes: count,
  nodes: count,
  master: text,
  deepspeed: z.literal([2, 3]),
  gpuMemory: z.number().positive(),
};

export const TRAINING_FIELDS = {
  ...SCALE_FIELDS,
  base: text,
  epochs: count,
  maxSteps: count,
  learningRate: z.number().positive().lt(1),
  layers: count,
  rank: count,
  trainingTokens: count,
  llamaFactory: z.record(z.string(), z.unknown()),
  negatives: z.union([z.number().positive(), z.literal("all")], "expected a number above 0, or all"),
  maxLength: count,
  python: text,
} satisfies FieldsFor<Omit<TrainOptions, Managed | Shared>>;

export const SERVER_FIELDS = {
  server: text,
  servedAs: text,
  dialect: z.enum(["vllm", "llama-server", "ollama", "openai"]),
  keyEnv: text,
  concurrency: count,
  rate: z.number().positive(),
  timeout: z.number().positive(),
  patience: z.number().positive(),
  context: count,
};

export const EXTRACTION_FIELDS = {
  ...SERVER_FIELDS,
  model: text,
  minConfidence: z.number().min(0.01).max(1),
  date: text,
  repair: z.boolean(),
  shots: z.int().min(0),
  chainOfThought: z.boolean(),
  explain: z.boolean(),
  maxAnswerTokens: count,
  shortlist: count,
} satisfies FieldsFor<Omit<ExtractOptions, Managed | Shared | "classifier">>;

const classifier = z.union([text, section({ arm: name })], "expected a model, or { arm: NAME }");

const HINTS = {
  seed: 'List the seeds under "seeds", at the top of the file.',
  nodeRank: "Give each node its --node-rank.",
  cache: "Each stage keeps its own answers, and resumes from them.",
  dev: 'Name the dev documents under "data".',
  examples: 'Worked examples come from data.train. Say how many with "shots".',
  maxTokens: 'The budget is "trainingTokens", and the limit of an answer "maxAnswerTokens".',
  "max-tokens": 'Write "trainingTokens".',
  set: 'Put LLaMA-Factory\'s keys under "llamaFactory".',
};

const askingFields = z.object({ ...SHARED_FIELDS, ...EXTRACTION_FIELDS }).partial().shape;

export const armSchema = section(
  z
    .object({
      ...SHARED_FIELDS,
      ...TRAINING_FIELDS,
      ...EXTRACTION_FIELDS,
      classifier,
      /** One training for each task, whose predictions make one row. */
      oneTaskAtATime: z.boolean(),
      fuse: z.preprocess(
        (value) => (value === true ? {} : value),
        section({ classifier: classifier.optional(), shortlist: count.optional() }),
      ),
      /** The model that writes a sentence on each training relation. */
      teacher: z.preprocess(
        (value) => (typeof value === "string" ? { model: value } : value),
        section({ ...askingFields, model: text }, HINTS),
      ),
    })
    .partial().shape,
  HINTS,
);

export type Arm = Readonly<z.infer<typeof armSchema>>;
export type Teacher = NonNullable<Arm["teacher"]>;

/** The keys that mean nothing to an arm that does not train. */
export const TRAINING_KEYS: readonly string[] = [
  ...Object.keys(TRAINING_FIELDS),
  "oneTaskAtATime",
  "teacher",
];

/** These fields, each with no value, to lay over an arm. */
export const unset = (fields: object): object =>
  Object.fromEntries(Object.keys(fields).map((key) => [key, undefined]));

/** The settings of an arm that are among these fields. */
export function pickFields<Settings extends object, Fields extends object>(
  settings: Settings,
  fields: Fields,
): Pick<Settings, keyof Fields & keyof Settings> {
  const picked = Object.entries(settings).filter(([key, value]) => key in fields && value !== undefined);
  return Object.fromEntries(picked) as Pick<Settings, keyof Fields & keyof Settings>;
}
