import type { MethodChoices } from "@erekit/prompts";
import type { TunedModel } from "../engines/find-model.ts";
import { refuseOptions } from "./refuse-options.ts";

/** How a language model is asked. A tuned model has its own method, which none of these may contradict. */
export interface AskingOptions extends MethodChoices {
  /** Paths of labelled documents to draw worked examples from. */
  readonly examples?: readonly string[] | undefined;
  /** Worked examples for each question. Default: 5, if there are `examples`. */
  readonly shots?: number | undefined;
  readonly chainOfThought?: boolean | undefined;
  /** Has the model write its rationales. Otherwise it stops after the answer. */
  readonly explain?: boolean | undefined;
  /** The most tokens of an answer that is written freely. */
  readonly maxAnswerTokens?: number | undefined;
  /** Asks only about this many partners of each mention, which a classifier picks. */
  readonly shortlist?: number | undefined;
  /** The classifier that makes the shortlist. Default: `builtin`. */
  readonly classifier?: string | undefined;
}

/** Every key of `AskingOptions`, so that one given with a classifier is refused and not ignored. */
const ASKING_OPTIONS = [
  "preset",
  "method",
  "layout",
  "wording",
  "partition",
  "rationales",
  "rationalesFirst",
  "tasksAtOnce",
  "greedy",
  "examples",
  "shots",
  "chainOfThought",
  "explain",
  "maxAnswerTokens",
  "shortlist",
  "classifier",
] as const satisfies readonly (keyof AskingOptions)[];

export function pickAskingOptions(options: AskingOptions): AskingOptions {
  return Object.fromEntries(ASKING_OPTIONS.map((key) => [key, options[key]]));
}

/** For a classifier, which is asked no questions. */
export function refuseAskingOptions(options: AskingOptions): void {
  refuseOptions(
    pickAskingOptions(options),
    "is for language models, and this is a classifier. Leave it out, or choose a language model.",
  );
}

/** The options with which a model explains given relations. An untuned one is asked as in PSACI, for a sentence each. */
export function asTeacher<Options extends Pick<AskingOptions, "method">>(
  options: Options,
  tuned: TunedModel | undefined,
): Options {
  return { ...options, method: options.method ?? (tuned ? undefined : "psaci"), explain: true };
}
