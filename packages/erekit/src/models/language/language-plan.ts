import { basename } from "node:path";
import {
  DEFAULT_SEED,
  EreError,
  type ModelInfo,
  type Reporter,
  type Scheme,
  selectTasks,
  silentReporter,
  type Task,
} from "@erekit/ere-types";
import { chooseDecision } from "@erekit/extract";
import type { ServerSettings } from "@erekit/runner-openai";
import { loadScheme } from "../../input/load-scheme.ts";
import { describeModel } from "../describe-model.ts";
import type { Adapter, FoundLanguageModel } from "../find-model.ts";
import { type AskingOptions, askingOptions, type ModelOptions, serverSettings } from "../model-options.ts";
import { usualTasks } from "./choose-method.ts";

export interface ServerPlan extends ServerSettings {
  readonly url: string;
  /** What the user calls the model there. */
  readonly name: string | undefined;
  /** Tried when there is no name. */
  readonly likelyName?: string | undefined;
}

/** Which language model is asked, where, and how. */
export interface LanguagePlan {
  readonly info: ModelInfo & { readonly tasks: readonly string[] };
  /** Absent for an untuned model that runs elsewhere. */
  readonly model: FoundLanguageModel | undefined;
  readonly server: ServerPlan | undefined;
  readonly asking: AskingOptions;
  readonly scheme: Scheme;
  readonly tasks: readonly Task[];
  /** All the tasks that the model knows, asked or not. */
  readonly knownTasks: readonly Task[];
  readonly seed: number;
  readonly cache: ModelOptions["cache"];
  readonly reporter: Reporter;
}

/** `name` is that of a model which only the server knows. */
export async function planLanguageModel(
  model: FoundLanguageModel | undefined,
  name: string | undefined,
  options: ModelOptions,
): Promise<LanguagePlan> {
  const { seed = DEFAULT_SEED, reporter = silentReporter, cache } = options;
  const server = planServer(model?.tuned, name, options);
  const trained = model?.tuned?.settings;
  const described: ModelInfo = trained
    ? {
        ...(await describeModel(trained, options.scheme)),
        ...(trained.fusion && { tasks: Object.keys(trained.fusion.weights) }),
      }
    : { scheme: await loadScheme(options.scheme), calibration: {} };
  const { scheme } = described;
  const { tasks } = chooseDecision(described, {
    tasks: options.tasks ?? described.tasks ?? usualTasks(options, scheme),
  });
  const isAsPublished = Boolean(options.preset ?? trained?.method.preset);
  return {
    info: {
      ...described,
      tasks: tasks.map((task) => task.name),
      repair: !isAsPublished,
      dates: !isAsPublished,
    },
    model,
    server,
    asking: askingOptions(options),
    scheme,
    tasks,
    knownTasks: trained ? selectTasks(scheme, trained.tasks) : tasks,
    seed,
    cache,
    reporter,
  };
}

function planServer(
  adapter: Adapter | undefined,
  name: string | undefined,
  options: ModelOptions,
): ServerPlan | undefined {
  const { server: url, servedAs } = options;
  if (url === undefined) return undefined;
  if (name !== undefined && servedAs !== undefined) {
    throw new EreError(
      "usage",
      `\`servedAs\` goes with a folder from ere train, and "${name}" is not one. Check its path, or leave out \`servedAs\`.`,
    );
  }
  return {
    ...serverSettings(options),
    url,
    name: name?.replace(/^hf:/, "") ?? servedAs,
    likelyName: adapter && basename(adapter.folder),
  };
}
