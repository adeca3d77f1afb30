import { join, resolve } from "node:path";
import { EreError, type EventDocument } from "@erekit/ere-types";
import { detectDevice, ensurePython } from "@erekit/python-env";
import { requireConvertible } from "@erekit/runner-llamacpp";
import { LLAMAFACTORY, runJob } from "@erekit/runner-llamafactory";
import {
  copyAdapter,
  fetchWholeModel,
  fingerprint,
  type ModelSettings,
  writeModelSettings,
} from "@erekit/store";
import { createExtractor } from "erekit";
import { type Calibration, calibrate } from "./calibrate.js";
import { chooseDev, type DevOptions } from "./choose-dev.js";
import { type PrepareOptions, planTraining, type TrainingPlan } from "./plan-training.js";
import { prepareJob } from "./prepare.js";

export interface TrainOptions extends PrepareOptions, DevOptions {
  /** An interpreter or environment that has LLaMA-Factory. Default: our own, made on first use. */
  readonly python?: string | undefined;
}

/** Prepares, trains and calibrates, and leaves a model folder. Run again after a kill, it resumes. */
export async function train(
  inputs: readonly string[],
  options: TrainOptions,
): Promise<Record<string, Calibration>> {
  const { output } = options;
  const whole = await planTraining(inputs, options);
  const { base, parent, reporter } = whole;
  if (parent?.folder === resolve(output)) {
    throw new EreError(
      "usage",
      `${output} is the model being trained further, and would be lost. Name another output.`,
    );
  }
  await requireConvertible(base);
  const { train: documents, dev } = await chooseDev(whole, options);
  const plan = { ...whole, documents };

  const python = await ensurePython(LLAMAFACTORY, { python: options.python, reporter });
  const machine = { base: { name: await fetchWholeModel(base) }, device: await detectDevice(python) };
  const job = await prepareJob(plan, join(output, "training"), machine);
  await runJob(job, { python, reporter });

  // Thresholds are fitted to the very weights that the folder will hold.
  const staged = join(job.output, "half-precision");
  await copyAdapter(job.output, staged, base.reference);
  const uncalibrated = describeModel(plan);
  const calibrations = await calibrateAdapter(plan, { folder: staged, settings: uncalibrated }, dev);
  const byTask = Object.entries(calibrations);

  await copyAdapter(staged, output, base.reference);
  await writeModelSettings(output, {
    ...uncalibrated,
    thresholds: {
      ...uncalibrated.thresholds,
      ...Object.fromEntries(byTask.map(([task, fit]) => [task, fit.threshold])),
    },
    training: {
      ...plan.hyperparameters,
      ...(parent && { rank: parent.settings.training.rank }),
      documents: documents.length,
      examples: job.examples,
      tokens: job.tokens,
      dev: { documents: dev.length, ...Object.fromEntries(byTask.map(([task, fit]) => [task, fit.score])) },
    },
  });
  return calibrations;
}

function describeModel({ base, parent, course, settings, template, documents }: TrainingPlan): ModelSettings {
  const inherited = parent?.settings;
  return {
    version: 1,
    kind: "language-model",
    base: base.reference,
    tasks: [...new Set([...(inherited?.tasks ?? []), ...course.tasks.map(({ name }) => name)])],
    thresholds: inherited?.thresholds ?? {},
    method: settings,
    template,
    training: {},
    scheme: course.scheme,
    fingerprints: [
      ...new Set([...(inherited?.fingerprints ?? []), ...documents.map(({ text }) => fingerprint(text))]),
    ].sort(),
  };
}

async function calibrateAdapter(
  { base, course, hyperparameters, reporter }: TrainingPlan,
  tuned: { folder: string; settings: ModelSettings },
  dev: readonly EventDocument[],
): Promise<Record<string, Calibration>> {
  const extractor = await createExtractor({
    model: { base: base.reference, tuned },
    tasks: course.tasks.map(({ name }) => name),
    seed: hyperparameters.seed,
    reporter,
  });
  try {
    return await calibrate(extractor, dev, { ...course, reporter });
  } finally {
    await extractor.close();
  }
}
