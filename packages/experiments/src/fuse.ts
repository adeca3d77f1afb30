import { createReadStream } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { EreError, selectTasks, silentReporter } from "@erekit/ere-types";
import {
  FUSED_CLASSIFIER,
  isSameFile,
  type LanguageModelSettings,
  writeModelSettings,
  writeOutput,
} from "@erekit/store";
import { type ExtractOptions, findModel, type ReadOptions, type TunedModel } from "erekit";
import type { TaskFit } from "./calibrate.js";
import { readUnseenDev } from "./choose-dev.js";
import { fitToDev } from "./fit-to-dev.js";
import { keepsScheme } from "./plan-training.js";

/** The other options say how the language model is run. */
export interface FuseOptions extends Omit<ExtractOptions, "model"> {
  /** Labelled documents that neither model was trained on. */
  readonly dev: readonly string[];
  readonly readDev?: ReadOptions | undefined;
  /** The folder to write. */
  readonly output: string;
}

export interface FusedFit extends TaskFit {
  /** The language model's share. */
  readonly weight: number;
}

/** In rising order, so that a tie goes to the classifier. */
const WEIGHTS = [0, 0.1, 0.2, 0.3, 0.5, 0.7, 1];
const DEFAULT_SHORTLIST = 8;

/** Leaves a model folder that fuses a tuned language model with a classifier, by a weight and threshold fitted for each task. */
export async function fuse(model: string, options: FuseOptions): Promise<Record<string, FusedFit>> {
  const {
    classifier: named = "builtin",
    shortlist = DEFAULT_SHORTLIST,
    dev: paths,
    readDev,
    output,
    ...running
  } = options;
  const { reporter = silentReporter } = options;
  const [language, classifier] = [
    await findTuned(model, "language-model"),
    await findTuned(named, "classifier"),
  ];
  const own = language.settings as LanguageModelSettings;
  const { scheme } = own;
  if (!keepsScheme(classifier, scheme))
    throw new EreError(
      "usage",
      `${named} has other labels than ${model}. Train a classifier in the scheme "${scheme.name}", and name it with --classifier.`,
    );
  if ((await isSameFile(output, language.folder)) || (await isSameFile(output, classifier.folder)))
    throw new EreError(
      "usage",
      `${output} is one of the two models, and would be lost. Name another output.`,
    );

  const tasks = selectTasks(scheme, options.tasks ?? own.tasks);
  const fingerprints = [...new Set([...own.fingerprints, ...classifier.settings.fingerprints])].sort();
  const dev = await readUnseenDev(paths, new Set(fingerprints), { scheme, read: readDev, reporter });
  await copyFiles(language.folder, output, "model.json");
  await copyFiles(classifier.folder, join(output, FUSED_CLASSIFIER));

  const fits: Record<string, FusedFit> = {};
  const byTask = <T>(pick: (name: string) => T): Record<string, T> =>
    Object.fromEntries(tasks.map(({ name }) => [name, pick(name)]));
  // Only the first pass asks the language model; the cache answers the rest.
  for (const weight of WEIGHTS) {
    const settings = { ...own, calibration: {}, fusion: { shortlist, weights: byTask(() => weight) } };
    for (const [task, fit] of Object.entries(
      await fitToDev({ folder: output, settings }, dev, tasks, running),
    )) {
      if (fit.score.gold === 0)
        throw new EreError(
          "input",
          `The dev documents have no ${task} relation to fit to. Give others, or choose with --tasks.`,
        );
      if (fit.score.f1 > (fits[task]?.score.f1 ?? -1)) fits[task] = { ...fit, weight };
    }
  }

  const fitOf = (task: string): FusedFit => fits[task] as FusedFit;
  await writeModelSettings(output, {
    ...own,
    fusion: { shortlist, weights: byTask((task) => fitOf(task).weight) },
    calibration: byTask((task) => fitOf(task).calibration),
    thresholds: byTask((task) => fitOf(task).threshold),
    training: { ...own.training, dev: { documents: dev.length, ...byTask((task) => fitOf(task).score) } },
    fingerprints,
  });
  return fits;
}

async function findTuned(name: string, kind: TunedModel["settings"]["kind"]): Promise<TunedModel> {
  const { tuned } = await findModel(name);
  if (tuned?.settings.kind === kind) return tuned;
  throw new EreError(
    "usage",
    `${name} is not a trained ${kind.replace("-", " ")}. Give a folder from ere train, or a shipped model.`,
  );
}

/** A model's card describes that model alone, so it stays behind. */
async function copyFiles(from: string, to: string, ...except: string[]): Promise<void> {
  for (const entry of await readdir(from, { withFileTypes: true })) {
    if (!entry.isDirectory() && !["README.md", ...except].includes(entry.name))
      await writeOutput(join(to, entry.name), createReadStream(join(from, entry.name)));
  }
}
