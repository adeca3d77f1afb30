import { dirname, parse, resolve } from "node:path";
import { DEFAULT_SEED } from "@erekit/ere-types";
import * as z from "zod";
import { armSchema, TRAINING_KEYS } from "./arm-schema.ts";
import { checkArm, checkData, checkNames } from "./check-experiment.ts";
import { dataSchema } from "./data-schema.ts";
/** An experiment file, checked, with its defaults laid under each arm and its paths made absolute. */
import type { Experiment } from "./experiment.ts";
import { listOf, name, section, text } from "./fields.ts";
import { openYaml, type Place } from "./open-yaml.ts";
import { resolveArmPaths, resolveDataPaths } from "./paths.ts";

type Settings = Readonly<Record<string, unknown>>;

const settings = z.preprocess((value) => value ?? {}, z.record(z.string(), z.unknown()));

const fileSchema = section(
  {
    title: text.optional(),
    note: text.optional(),
    data: listOf(dataSchema),
    defaults: settings.optional(),
    arms: z.record(name, settings).refine((arms) => Object.keys(arms).length > 0, "name at least one arm"),
    seeds: listOf(z.int().min(0)).default([DEFAULT_SEED]),
    baseline: text.optional(),
  },
  { folds: 'Put it under "data".', score: 'Put it under "data".', paper: 'Put it under "data".' },
);

export async function readExperiment(path: string): Promise<Experiment> {
  const yaml = await openYaml(path);
  const { defaults = {}, ...file } = yaml.check(fileSchema, yaml.value);
  const folder = dirname(resolve(path));
  const contextOf = (placeOf: (inner: Place) => Place) => ({
    folder,
    refuse: (inner: Place, fault: string) => yaml.refuse(placeOf(inner), fault),
  });
  yaml.check(armSchema, withoutNulls(defaults), (inner) => ["defaults", ...inner]);

  const written = Object.entries(file.arms).map(([armName, own]) => {
    const placeOf = (inner: Place): Place => {
      const [key = ""] = inner;
      return key in defaults && !(key in own) ? ["defaults", ...inner] : ["arms", armName, ...inner];
    };
    const context = contextOf(placeOf);
    const arm = yaml.check(armSchema, inherit(defaults, own), placeOf);
    return { armName, context, arm: resolveArmPaths(arm, context) };
  });
  const arms = new Map(written.map(({ armName, arm }) => [armName, arm]));
  const data = file.data.map((one, index) => {
    const context = contextOf((inner) => ["data", index, ...inner]);
    checkData(one, arms, context.refuse);
    return resolveDataPaths(one, context);
  });

  const { name: stem } = parse(path);
  const { title = stem, note, seeds, baseline } = file;
  const experiment = { name: stem, title, note, data, arms, seeds, baseline };
  for (const { arm, context } of written) checkArm(arm, experiment, context.refuse);
  checkNames(experiment, yaml.refuse);
  return experiment;
}

/** `null` takes a default away. An arm that names its own `model` does not train, and one with a `base` does. */
function inherit(defaults: Settings, own: Settings): Settings {
  const unwanted = own.model ? TRAINING_KEYS : own.base ? ["model"] : [];
  const kept = Object.fromEntries(Object.entries(defaults).filter(([key]) => !unwanted.includes(key)));
  const isMapping = (value: unknown): value is Settings => value?.constructor === Object;
  const merged = withoutNulls({ ...kept, ...own });
  return isMapping(kept.llamaFactory) && isMapping(own.llamaFactory)
    ? { ...merged, llamaFactory: withoutNulls({ ...kept.llamaFactory, ...own.llamaFactory }) }
    : merged;
}

function withoutNulls(values: Settings): Settings {
  return Object.fromEntries(
    Object.entries(values).filter(([key, value]) => value !== null && !(key === "fuse" && value === false)),
  );
}
