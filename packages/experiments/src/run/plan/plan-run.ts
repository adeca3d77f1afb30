import { EreError } from "@erekit/ere-types";
import { LeakError } from "../data/load-split.ts";
import { findSeen } from "../data/part.ts";
import type { Arm } from "../file/arm-schema.ts";
import { planFusion } from "../stages/fusion-stage.ts";
import { identifyModelOf, type Model } from "../stages/identify.ts";
import { planPrediction } from "../stages/prediction-stage.ts";
import type { Setting } from "../stages/setting.ts";
import { planTrainingStage, type Training } from "../stages/training-stage.ts";
import type { Stage } from "../workspace/workspace.ts";

/** The stages of one arm, on one fold, with one seed. */
export interface RunPlan {
  readonly trainings: readonly Training[];
  /** One, or one for each task. Making them makes all that they need. */
  readonly predictions: readonly Stage[];
}

/** `armNamed` gives this arm, and any whose classifier it uses. */
export async function planRun(
  name: string,
  armNamed: (name: string) => Promise<Arm>,
  setting: Setting,
): Promise<RunPlan> {
  const whole = await armNamed(name);
  const trainings: Training[] = [];

  function requireUnseen(model: Model): Model {
    const seen = findSeen(setting.split.tested, model.tuned?.settings.fingerprints ?? []);
    if (seen.length === 0) return model;
    throw new LeakError(
      "input",
      `The arm "${name}" uses ${model.name}, which was trained on ${seen.length} of the test documents, such as "${seen[0]}". ` +
        "Test on other documents, or train a model for it here.",
    );
  }
  const existing = async (arm: Arm): Promise<Model> =>
    requireUnseen(await identifyModelOf(arm, setting.workspace));
  async function trained(arm: Arm): Promise<Model> {
    const training = await planTrainingStage(arm, setting);
    requireUnseen(training.base);
    trainings.push(training);
    return training;
  }

  async function findClassifier(): Promise<Model | undefined> {
    const given = whole.fuse?.classifier ?? whole.classifier;
    const { tuned } = whole.model === undefined ? {} : await existing(whole);
    const hasOwn = tuned?.settings.kind === "language-model" && tuned.settings.fusion;
    if (!given && !whole.fuse && (hasOwn || !whole.shortlist)) return undefined;
    const model =
      typeof given === "object"
        ? await trained(await armNamed(given.arm))
        : await existing({ model: given ?? "builtin" });
    if (!model.isDecoder && (model.stage ?? model.tuned)) return model;
    throw new EreError(
      "usage",
      'The "classifier" must be a trained one: builtin, a folder, or an arm with an encoder as its base.',
    );
  }

  const classifier = await findClassifier();
  const arms = whole.oneTaskAtATime
    ? (await planTrainingStage(whole, setting)).tasks.map((task) => ({ ...whole, tasks: [task] }))
    : [whole];
  const predictions: Stage[] = [];
  for (const arm of arms) {
    const model = arm.model === undefined ? await trained(arm) : await existing(arm);
    predictions.push(
      arm.fuse && classifier
        ? await planPrediction(arm, await planFusion(arm, model, classifier, setting), undefined, setting)
        : await planPrediction(arm, model, classifier, setting),
    );
  }
  return { trainings, predictions };
}
