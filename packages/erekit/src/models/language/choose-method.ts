import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { EreError, type Scheme, validate } from "@erekit/ere-types";
import {
  type CreateMethod,
  defaultMethodSettings,
  type MethodChoices,
  type MethodSettings,
  recipes,
  type Wording,
  wordingSchema,
} from "@erekit/prompts";
import * as z from "zod";
import { readYaml } from "../../input/read-yaml.ts";
import type { Adapter } from "../find-model.ts";
import { loadMethodModule, loadRecordedModule } from "./method-module.ts";

export interface ChosenMethod {
  readonly settings: MethodSettings;
  readonly create: CreateMethod;
  readonly createFinder?: CreateMethod | undefined;
}

export interface MethodContext {
  readonly tuned: Adapter | undefined;
  readonly scheme: Scheme;
  readonly willTrain?: boolean;
  readonly explain?: boolean | undefined;
}

/** The task that a method is meant for, if the scheme has it. */
export function usualTasks({ method }: MethodChoices, { tasks }: Scheme): string[] | undefined {
  const task = recipes.get(method ?? "")?.task;
  return tasks.some(({ name }) => name === task) ? [task as string] : undefined;
}

/** `method` may also be the path of a module, and `wording` that of a file. */
export async function chooseMethod(
  choices: MethodChoices,
  { tuned, scheme, willTrain = false, explain }: MethodContext,
): Promise<ChosenMethod> {
  const own = tuned?.settings.method;
  const given =
    choices.method === undefined || recipes.has(choices.method)
      ? undefined
      : await loadMethodModule(choices.method);
  const name = given ? "module" : (choices.method ?? own?.name ?? "llmere");
  const file =
    choices.wording !== undefined && /\.(json|ya?ml)$/i.test(choices.wording) && existsSync(choices.wording)
      ? choices.wording
      : undefined;

  if (own) requireAsTrained(own, { ...own, name });
  const defaults = defaultMethodSettings(
    {
      ...(own && choicesOf(own)),
      ...definedOf(choices),
      method: name,
      wording: file ? undefined : choices.wording,
    },
    { scheme, willTrain: willTrain || own !== undefined, explain },
  );
  const wording = file ? await readWording(file, own?.wording ?? defaults.wording) : defaults.wording;
  const chosen = { ...defaults, wording: own && choices.wording === undefined ? own.wording : wording };
  if (own) requireAsTrained(own, chosen);

  const module = given ?? (own?.module && (await loadRecordedModule(own.module)));
  const create = module?.create ?? recipes.get(name)?.create;
  if (!create)
    throw new EreError("input", `The model's method "${name}" is not one that this erekit has. Upgrade.`);
  const settings = {
    ...chosen,
    negativesKept: own?.negativesKept ?? {},
    ...(module && { module: module.record }),
  };
  return { settings, create, createFinder: recipes.get(name)?.createFinder };
}

function choicesOf({
  preset,
  layout,
  partitionSize,
  rationales,
  rationalesFirst,
  tasksAtOnce,
  greedy,
}: MethodSettings): MethodChoices {
  return {
    preset,
    layout,
    partition: partitionSize ?? false,
    rationales,
    rationalesFirst,
    tasksAtOnce,
    greedy,
  };
}

function definedOf(choices: MethodChoices): MethodChoices {
  return Object.fromEntries(Object.entries(choices).filter(([, value]) => value !== undefined));
}

/** The file holds only the strings that it changes. */
async function readWording(path: string, rest: Wording): Promise<Wording> {
  const changes = validate(z.record(z.string(), z.unknown()), await readYaml(path), path);
  return validate(wordingSchema, { ...rest, ...changes }, path);
}

const OPTIONS = {
  name: "method",
  preset: "preset",
  layout: "layout",
  partitionSize: "partition",
  rationales: "rationales",
  rationalesFirst: "rationalesFirst",
  tasksAtOnce: "tasksAtOnce",
  wording: "wording",
} as const;

/** A tuned model is asked as it was trained, so an option that says otherwise is a mistake. */
function requireAsTrained(own: MethodSettings, chosen: MethodSettings): void {
  for (const [key, option] of Object.entries(OPTIONS) as [keyof typeof OPTIONS, string][]) {
    if (isDeepStrictEqual(own[key], chosen[key])) continue;
    const trained = key === "wording" ? "another wording" : `${option} ${JSON.stringify(own[key] ?? "none")}`;
    throw new EreError(
      "usage",
      `The model was trained with ${trained}, and is asked the same way. Leave out \`${option}\`.`,
    );
  }
}
