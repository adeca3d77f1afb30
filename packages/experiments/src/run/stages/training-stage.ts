import { join } from "node:path";
import { EreError } from "@erekit/ere-types";
import { digestFiles } from "@erekit/store";
import { planTuning } from "../../language-model/plan-tuning.ts";
import { planTraining } from "../../plan-training.ts";
import { type TrainOptions, train } from "../../train/train.ts";
import type { Part } from "../data/part.ts";
import { type Arm, pickFields, SHARED_FIELDS, TRAINING_FIELDS } from "../file/arm-schema.ts";
import { expandAddress } from "../file/paths.ts";
import type { Stage } from "../workspace/workspace.ts";
import { identifyModel, type Model } from "./identify.ts";
import { identifyMethod } from "./identify-method.ts";
import { defaultScheme, type Setting } from "./setting.ts";
import { EXPLAINED, planTeaching } from "./teaching-stage.ts";

/** A model that the experiment trains. */
export interface Training extends Model {
  readonly stage: Stage;
  readonly base: Model;
  readonly tasks: readonly string[];
  readonly documents: Part;
  readonly teaching: Stage | undefined;
  readonly options: Omit<TrainOptions, "output">;
  /** Does one node's share, whether or not the stage is finished. */
  trainOn(nodeRank: number | undefined): Promise<void>;
}

/** Checks an arm's training, and names it by all that it depends on. Nothing slow happens yet. */
export async function planTrainingStage(arm: Arm, setting: Setting): Promise<Training> {
  const { split, seed, workspace } = setting;
  const documents = split.train as Part;
  const base = await identifyModel(arm.base ?? "", workspace);
  const own = pickFields(arm, TRAINING_FIELDS);
  const options = {
    ...own,
    ...pickFields(arm, SHARED_FIELDS),
    base: base.name,
    master: expandAddress(own.master),
    scheme: arm.scheme ?? defaultScheme(base, setting),
    // A model with thresholds can be decoded either way, and so shared. Without dev, they would cost it documents.
    greedy: arm.greedy && split.dev ? undefined : arm.greedy,
    dev: split.dev && [split.dev.path],
    seed,
  };
  const learnt = await workspace.once(["training", documents.digest, { ...options, seed: 0 }], () =>
    describeLearning(documents, options),
  );
  if (arm.teacher && !learnt.hasSentences)
    throw new EreError(
      "usage",
      'Only a method that writes sentences, as psaci does, learns from a "teacher". Leave it out.',
    );
  const teaching =
    arm.teacher &&
    (await planTeaching(
      { tasks: arm.tasks, scheme: options.scheme, ...definedOf(arm.teacher) },
      documents,
      setting,
    ));

  const { python: _python, master: _master, ...settings } = own;
  const { deepspeed } = own.llamaFactory ?? {};
  const stage = workspace.stage({
    kind: "train",
    inputs: {
      ...settings,
      ...learnt.inputs,
      base: base.identity,
      train: teaching?.name ?? documents.digest,
      dev: split.dev?.digest,
      deepspeedFile: typeof deepspeed === "string" ? await digestFiles([deepspeed]) : undefined,
      seed,
    },
    options,
    needs: [teaching],
    work: () => trainOn(undefined),
  });
  async function trainOn(nodeRank: number | undefined): Promise<void> {
    const path = teaching ? join(teaching.folder, EXPLAINED) : documents.path;
    await train([path], { ...options, nodeRank, output: stage.folder, reporter: workspace.reporter });
  }
  const { isDecoder } = base;
  const { tasks } = learnt.inputs;
  return {
    name: stage.folder,
    identity: stage.name,
    isDecoder,
    stage,
    base,
    tasks,
    documents,
    teaching,
    options,
    trainOn,
  };
}

const definedOf = <T extends object>(values: T): T => pickFields(values, values) as T;

/** The scheme, tasks and method as they come out, so that a default written in full changes nothing. */
async function describeLearning({ path }: Part, options: Training["options"]) {
  const plan = await planTraining([path], { ...options, output: "" }, "builtin");
  const settings = plan.shape.isDecoder ? (await planTuning(plan)).settings : undefined;
  return {
    hasSentences: settings?.module !== undefined || settings?.rationales.includes("sentences"),
    inputs: {
      scheme: plan.scheme,
      tasks: plan.tasks.map(({ name }) => name),
      method: settings && (await identifyMethod(settings)),
    },
  };
}
