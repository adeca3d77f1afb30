import { createReadStream } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { EreError, hasDirectLinks } from "@erekit/ere-types";
import { detectDevice, ensurePython } from "@erekit/python-env";
import { isSameFile, type ModelSettings, writeModelSettings, writeOutput } from "@erekit/store";
import { createClassifierTrainer } from "../classifier/classifier-trainer.ts";
import { closeOrder } from "../classifier/close-order.ts";
import { createAdapterTrainer } from "../language-model/adapter-trainer.ts";
import { givesProbabilities } from "../language-model/plan-tuning.ts";
import { keepsScheme, planTraining, type TrainingOptions, type TrainingPlan } from "../plan-training.ts";
import type { Labelled } from "../read-labelled.ts";
import type { Trained } from "../trainer.ts";
import type { TaskFit } from "./calibrate.ts";
import { chooseDev, type DevOptions, fingerprintOf } from "./choose-dev.ts";
import { claimModelFolder, WORK_FOLDER } from "./claim-model-folder.ts";
import { fitToDev } from "./fit-to-dev.ts";

export interface TrainOptions extends TrainingOptions, DevOptions {
  /** An interpreter or environment that has the trainer. Default: our own, made on first use. */
  readonly python?: string | undefined;
}

type Fitted = Pick<ModelSettings, "calibration" | "thresholds">;

/** Prepares, trains and calibrates, and leaves a model folder. Run again after a kill, it resumes. */
export async function train(
  inputs: readonly string[],
  options: TrainOptions,
): Promise<Record<string, TaskFit>> {
  const { output } = options;
  const whole = await planTraining(inputs, options, "builtin");
  const { base, parent, scheme, reporter } = whole;
  if ((await isSameFile(output, base.folder)) || (parent && (await isSameFile(output, parent.folder)))) {
    throw new EreError(
      "usage",
      `${output} is the model that training starts from, and would be lost. Name another output.`,
    );
  }
  const { plan, dev } = await holdOutDev(whole, options);
  const trainer = await (plan.shape.isDecoder ? createAdapterTrainer : createClassifierTrainer)(plan);

  await using _claim = await claimModelFolder(output, options.nodeRank);
  // It holds the documents' words.
  await mkdir(join(output, WORK_FOLDER), { recursive: true, mode: 0o700 });
  const python = await ensurePython(trainer.needs, { python: options.python, reporter });
  const trained = await trainer.run(join(output, WORK_FOLDER), {
    python,
    device: await detectDevice(python),
  });
  if (!trained) return {};
  const settings = describeModel(plan, trained);
  const inherited = parent && keepsScheme(parent, scheme) ? parent.settings : undefined;

  /** A task that the documents say nothing about keeps what it had, if `known` has it. */
  async function fit(documents: readonly Labelled[] | undefined, known: Fitted | undefined) {
    const tuned = { folder: (trained as Trained).folder, settings };
    const fits = documents ? await fitToDev(tuned, documents, plan.tasks, { seed: plan.seed, reporter }) : {};
    const fitted = Object.entries(fits).filter(
      ([task, { score }]) => score.gold > 0 || known?.thresholds[task] === undefined,
    );
    const byTask = <T>(pick: (fit: TaskFit) => T): Record<string, T> =>
      Object.fromEntries(fitted.map(([task, one]) => [task, pick(one)]));
    const result: Fitted = {
      calibration: { ...known?.calibration, ...byTask((one) => one.calibration) },
      thresholds: { ...known?.thresholds, ...byTask((one) => one.threshold) },
    };
    return { fits, result, scores: { documents: documents?.length ?? 0, ...byTask((one) => one.score) } };
  }

  const hasCorpusHeads = settings.kind === "classifier" && settings.corpusHeads;
  const ofCorpora = dev?.filter(({ document }) => hasCorpusHeads && !hasDirectLinks(document.mentions));
  const main = await fit(
    dev?.filter((one) => !ofCorpora?.includes(one)),
    inherited,
  );
  const corpusFit = (inherited?.kind === "classifier" && inherited.corpusFit) || main.result;
  const corpus = hasCorpusHeads ? await fit(ofCorpora, corpusFit) : undefined;

  for (const name of trained.files)
    await writeOutput(join(output, name), createReadStream(join(trained.folder, name)));
  await writeModelSettings(output, {
    ...settings,
    ...main.result,
    ...(corpus && { corpusFit: corpus.result }),
    training: { ...settings.training, dev: main.scores, ...(corpus && { corpusDev: corpus.scores }) },
  });
  return main.fits;
}

/** The plan less any documents that thresholds will be fitted to. A model that gives no confidences has no `dev`. */
export async function holdOutDev(
  whole: TrainingPlan,
  options: DevOptions,
): Promise<{ plan: TrainingPlan; dev?: readonly Labelled[] }> {
  if (!whole.shape.isDecoder || (await givesProbabilities(whole))) {
    const { train: documents, dev } = await chooseDev(whole, options);
    if (whole.shape.isDecoder) return { plan: { ...whole, documents }, dev };
    return {
      plan: { ...whole, documents: closeOrder(documents, documents) },
      dev: closeOrder(dev, documents),
    };
  }
  if (options.dev) whole.reporter.note("This model gives no confidences, so `dev` has no threshold to fit.");
  return { plan: whole };
}

function describeModel(
  { base, parent, scheme, knownTasks, documents }: TrainingPlan,
  trained: Trained,
): ModelSettings {
  return {
    ...trained.settings,
    base: parent?.settings.base ?? base.reference,
    tasks: knownTasks.map(({ name }) => name),
    calibration: {},
    thresholds: {},
    training: { ...trained.record, documents: documents.length },
    scheme,
    fingerprints: [
      ...new Set([...(parent?.settings.fingerprints ?? []), ...documents.map(fingerprintOf)]),
    ].sort(),
  };
}
