import type { Scheme } from "@erekit/ere-types";
import { type MethodSettings, recipes } from "@erekit/prompts";

/** Which of a task's questions are trained on. */
export interface TaskSampling {
  /** Questions with no answer that are kept for each with one. Default: all. */
  readonly negatives?: number;
  /** How often each kept question is written. Default: once. */
  readonly repeats?: number;
  /** The most questions that are kept. */
  readonly most?: number;
}

export type Sampling = ReadonlyMap<string, TaskSampling>;

/** LLMERE, section 4.2. */
const PAPER: Sampling = new Map([
  ["temporal", { negatives: 1 / 4 }],
  ["causal", { negatives: 1 }],
  ["subevent", { negatives: 3 / 2 }],
  ["coreference", { negatives: 3 / 2 }],
]);

/** What the code of LLMERE's authors does for MAVEN-ERE. For other corpora it keeps every question. */
const AUTHORS: Sampling = new Map([
  ...PAPER,
  ["temporal", { negatives: 1 / 4, most: 100_000 }],
  ["causal", { negatives: 3 / 2 }],
  ["subevent", { negatives: 3 / 2, repeats: 2 }],
]);

/** `negatives` is the user's own ratio, for every task. */
export function chooseSampling(
  { name, preset }: MethodSettings,
  scheme: Scheme,
  negatives: number | "all" | undefined,
): Sampling {
  if (negatives === "all") return new Map();
  if (negatives !== undefined)
    return new Map([...scheme.tasks.map((task) => task.name), "all"].map((task) => [task, { negatives }]));
  // A user's method may not correct its chances for what was left out.
  if (!recipes.get(name)?.samplesNegatives) return new Map();
  if (preset === "authors") return scheme.name === "maven-ere" ? AUTHORS : new Map();
  return PAPER;
}
