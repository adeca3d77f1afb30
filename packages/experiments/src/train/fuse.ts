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
import { pairTruth } from "../pair-truth.ts";
import { keepsScheme } from "../plan-training.ts";
import { readUnseenDev } from "./choose-dev.ts";
import { claimModelFolder } from "./claim-model-folder.ts";
import { type FusedFit, weighModels } from "./weigh-models.ts";

/** The other options say how the language model is run. */
export interface FuseOptions extends Omit<ExtractOptions, "model"> {
  /** Labelled documents that neither model was trained on. */
  readonly dev: readonly string[];
  readonly readDev?: ReadOptions | undefined;
  /** The folder to write. */
  readonly output: string;
}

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
      `${named} has other labels than ${model}. Train a classifier in the scheme "${scheme.name}", and name it with \`classifier\`.`,
    );
  if ((await isSameFile(output, language.folder)) || (await isSameFile(output, classifier.folder)))
    throw new EreError(
      "usage",
      `${output} is one of the two models, and would be lost. Name another output.`,
    );

  const known = selectTasks(scheme, options.tasks ?? own.tasks);
  const fingerprints = [...new Set([...own.fingerprints, ...classifier.settings.fingerprints])].sort();
  const dev = await readUnseenDev(paths, new Set(fingerprints), { scheme, read: readDev, reporter });
  const inDev = known.filter((task) => dev.some((one) => pairTruth(one, scheme, task)?.related));
  const tasks = (options.tasks || inDev.length === 0 ? known : inDev).map(({ name }) => name);
  if (tasks.length < known.length)
    reporter.note(`Fusing only the tasks that dev has relations of: ${tasks.join(", ")}.`);
  // A model that is fused already gets a new classifier and new weights.
  const tuned = { folder: language.folder, settings: { ...own, fusion: undefined } };
  await using _claim = await claimModelFolder(output);
  const fits = await weighModels(dev, {
    ...running,
    model: { base: own.base, tuned },
    classifier: named,
    shortlist,
    tasks,
  });

  await copyFiles(language.folder, output, "model.json");
  await copyFiles(classifier.folder, join(output, FUSED_CLASSIFIER));
  const byTask = <T>(pick: (fit: FusedFit) => T): Record<string, T> =>
    Object.fromEntries(Object.entries(fits).map(([task, fit]) => [task, pick(fit)]));
  await writeModelSettings(output, {
    ...own,
    fusion: { shortlist, weights: byTask((fit) => fit.weight) },
    calibration: byTask((fit) => fit.calibration),
    thresholds: byTask((fit) => fit.threshold),
    training: { ...own.training, dev: { documents: dev.length, ...byTask((fit) => fit.score) } },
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
