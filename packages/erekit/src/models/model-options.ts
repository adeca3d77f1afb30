import type { Reporter } from "@erekit/ere-types";
import { refuseOptions } from "@erekit/ere-types";
import type { MethodChoices } from "@erekit/prompts";
import type { ServerSettings } from "@erekit/runner-openai";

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

export interface ServerOptions extends ServerSettings {
  /** The URL of vLLM, llama-server, Ollama or an OpenAI-style API. The model is then its name there, or a folder. */
  readonly server?: string | undefined;
  /** What the server calls the adapter of the model's folder. Default: the folder's name. */
  readonly servedAs?: string | undefined;
}

/** Work that may be stopped and run again. A server that does not say which weights it runs is cached only within one. */
export interface Job {
  /** JSON that is the same each time it is run. */
  name(): unknown;
  /** Takes what to do once nothing is left to resume. */
  onFinish?(cleanup: () => Promise<void>): void;
}

/** How a model is loaded. */
export interface ModelOptions extends AskingOptions, ServerOptions {
  /** Default: all that the model knows. */
  readonly tasks?: readonly string[] | undefined;
  /** A corpus's name, or a file. Default: the model's own, or MAVEN-ERE's. */
  readonly scheme?: string | undefined;
  /** Whether finished work is kept on disk and used again, or its folder. Default: true, but for a classifier outside a job. */
  readonly cache?: boolean | string | undefined;
  /** `extractAll`, `extractFiles` and `explainRelations` give their own. */
  readonly job?: Job | undefined;
  readonly seed?: number | undefined;
  readonly reporter?: Reporter | undefined;
}

const ASKING = [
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
] as const;
const SERVER = ["dialect", "keyEnv", "concurrency", "rate", "timeout", "patience", "context"] as const;

const pick = <Key extends keyof ModelOptions>(options: ModelOptions, keys: readonly Key[]) =>
  Object.fromEntries(keys.map((key) => [key, options[key]])) as Pick<ModelOptions, Key>;

export const askingOptions = (options: ModelOptions): AskingOptions => pick(options, ASKING);
export const serverSettings = (options: ModelOptions): ServerSettings => pick(options, SERVER);

/** For a classifier, which is asked no questions. */
export function refuseAskingOptions(options: AskingOptions): void {
  refuseOptions(
    askingOptions(options),
    "is for language models, and this is a classifier. Leave it out, or choose a language model.",
  );
}

/** For a model that is an object already. */
export function refuseLoadingOptions(options: ModelOptions): void {
  refuseOptions(
    pick(options, [...ASKING, ...SERVER, "server", "servedAs", "scheme", "seed", "cache"]),
    "says how to load a model, and this one is an object already. Give it to loadModel with the model's name.",
  );
}
