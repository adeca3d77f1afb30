import {
  EreError,
  type Reporter,
  type Scheme,
  selectTasks,
  silentReporter,
  type Task,
} from "@erekit/ere-types";
import { type Decision, parseDate } from "@erekit/extract";
import type { ModelSettings } from "@erekit/store";
import type { FoundModel } from "../engines/find-model.ts";
import { loadScheme } from "../input/load-scheme.ts";
import { type AskingOptions, pickAskingOptions, refuseAskingOptions } from "./asking-options.ts";
import { usualTasks } from "./choose-method.ts";
import { planModel, type ServerOptions, type ServerPlan } from "./plan-model.ts";

export const DEFAULT_SEED = 0;

export interface ExtractOptions extends AskingOptions, ServerOptions {
  /** As `--model` takes it. */
  readonly model?: string | FoundModel | undefined;
  /** Default: all that the model knows. */
  readonly tasks?: readonly string[] | undefined;
  /** A corpus's name, or a file. Default: the model's own, or MAVEN-ERE's. */
  readonly scheme?: string | undefined;
  /** Replaces the model's own thresholds. */
  readonly minConfidence?: number | undefined;
  /** When the text was written, for a document that has no `date`. */
  readonly date?: string | undefined;
  /** Whether relations that contradict more confident ones are dropped. Default: true, except under a preset. */
  readonly repair?: boolean | undefined;
  /** Whether finished work is kept on disk and used again, or its folder. Default: true, but for a classifier outside a job. */
  readonly cache?: boolean | string | undefined;
  readonly seed?: number | undefined;
  readonly reporter?: Reporter | undefined;
}

export interface ExtractionPlan extends Decision {
  readonly asking: AskingOptions;
  readonly seed: number;
  /** Absent for an untuned model that runs elsewhere. */
  readonly model: FoundModel | undefined;
  readonly server: ServerPlan | undefined;
  readonly cache: ExtractOptions["cache"];
  /** All the tasks that the model knows, asked or not. */
  readonly knownTasks: readonly Task[];
  readonly date: string | undefined;
  readonly reporter: Reporter;
}

/** Checks the options against the model, before anything slow is loaded. */
export async function planExtraction(options: ExtractOptions): Promise<ExtractionPlan> {
  const { minConfidence, seed = DEFAULT_SEED, reporter = silentReporter } = options;
  const { model, server } = await planModel(options);
  const trained = model?.tuned?.settings;
  const scheme = await chooseScheme(trained, options.scheme);

  const fusion = trained?.kind === "language-model" ? trained.fusion : undefined;
  const usable = fusion ? Object.keys(fusion.weights) : trained?.tasks;
  const tasks = selectTasks(scheme, options.tasks ?? usable ?? usualTasks(options, scheme));
  const knownTasks = trained ? selectTasks(scheme, trained.tasks) : tasks;
  const untaught = tasks.find(({ name }) => usable?.includes(name) === false);
  if (untaught) {
    throw new EreError(
      "usage",
      `The model was not trained on the task "${untaught.name}". It knows: ${usable?.join(", ")}.`,
    );
  }
  const thresholds =
    minConfidence === undefined
      ? (trained?.thresholds ?? {})
      : Object.fromEntries(tasks.map(({ name }) => [name, minConfidence]));
  const date = options.date === undefined ? undefined : parseDate(options.date);
  if (trained?.kind === "classifier") refuseAskingOptions(options);
  const isAsPublished = Boolean(
    options.preset ?? (trained?.kind === "language-model" && trained.method.preset),
  );
  const { repair = !isAsPublished } = options;
  return {
    model,
    server,
    cache: options.cache,
    scheme,
    tasks,
    knownTasks,
    thresholds,
    repair,
    dates: !isAsPublished,
    date,
    asking: pickAskingOptions(options),
    seed,
    reporter,
  };
}

/** A trained model speaks its own scheme, so an option that names another is a mistake. */
export async function chooseScheme(
  trained: ModelSettings | undefined,
  name: string | undefined,
): Promise<Scheme> {
  if (trained && name === undefined) return trained.scheme;
  const named = await loadScheme(name);
  if (!trained) return named;
  if (named.name === trained.scheme.name) return trained.scheme;
  throw new EreError(
    "usage",
    `The model was trained with the scheme "${trained.scheme.name}", not "${named.name}". Leave out --scheme.`,
  );
}
