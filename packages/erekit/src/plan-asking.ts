import { type ChatEncoder, EreError, type Scheme, selectTasks, type Task } from "@erekit/ere-types";
import {
  type ChatTemplate,
  chatTemplateFor,
  createChatEncoder,
  defaultLlmereSettings,
  type Layout,
  type LlmereSettings,
} from "@erekit/prompts";
import { type BaseModel, loadTokenizer, type ModelSettings, readModelShape } from "@erekit/store";
import { loadScheme } from "./load-scheme.js";

export interface AskingOptions {
  /** Default: all that the model knows. */
  readonly tasks?: readonly string[] | undefined;
  /** A corpus's name, or a file. Default: the model's own, or MAVEN-ERE's. */
  readonly scheme?: string | undefined;
  /** Default: the model's own, or `shared`. */
  readonly layout?: Layout | undefined;
  readonly seed?: number | undefined;
}

export const DEFAULT_SEED = 0;

/** A tuned model is asked as it was trained, so an option that says otherwise is a mistake. */
export async function chooseMethod(
  trained: ModelSettings | undefined,
  options: AskingOptions & { readonly willTrain?: boolean },
): Promise<{ scheme: Scheme; settings: LlmereSettings }> {
  const scheme = trained && options.scheme === undefined ? trained.scheme : await loadScheme(options.scheme);
  if (!trained) {
    return {
      scheme,
      settings: defaultLlmereSettings({ layout: options.layout, tuned: options.willTrain ?? false }),
    };
  }
  const own = { scheme: trained.scheme.name, layout: trained.method.layout };
  const asked = { scheme: scheme.name, layout: options.layout ?? own.layout };
  for (const option of ["scheme", "layout"] as const) {
    if (asked[option] === own[option]) continue;
    throw new EreError(
      "usage",
      `The model was trained with the ${option} "${own[option]}", not "${asked[option]}". Leave out --${option}.`,
    );
  }
  return { scheme: trained.scheme, settings: trained.method };
}

export function chooseTasks(
  scheme: Scheme,
  trained: ModelSettings | undefined,
  names: readonly string[] | undefined,
): { known: readonly Task[]; asked: readonly Task[] } {
  const asked = selectTasks(scheme, names ?? trained?.tasks);
  const known = trained ? selectTasks(scheme, trained.tasks) : asked;
  const untaught = asked.find((task) => !known.includes(task));
  if (untaught) {
    throw new EreError(
      "usage",
      `The model was not trained on the task "${untaught.name}". It knows: ${trained?.tasks.join(", ")}.`,
    );
  }
  return { known, asked };
}

/** Needs the base model's tokenizer and config, but not its weights. */
export async function loadEncoder(
  base: BaseModel,
  trained: ModelSettings | undefined,
): Promise<{ encoder: ChatEncoder; template: ChatTemplate }> {
  const tokenizer = await loadTokenizer(base);
  const template = trained?.template ?? chatTemplateFor(tokenizer, base.reference.name);
  const { contextLength } = await readModelShape(base);
  return { encoder: createChatEncoder(tokenizer, template, contextLength), template };
}
