import { EreError } from "@erekit/ere-types";
import { windows } from "@erekit/extract";
import { type ChatTemplate, type MethodSettings, withContextLength } from "@erekit/prompts";
import { defaultLearningRate, type Hyperparameters } from "@erekit/runner-llamafactory";
import { type Adapter, chooseMethod, loadChatEncoder } from "erekit";
import type { TrainingPlan } from "../plan-training.ts";
import type { Prompting } from "./gold-questions.ts";
import { chooseSampling, type Sampling } from "./sampling.ts";

export interface TuningPlan extends Prompting {
  readonly settings: MethodSettings;
  readonly sampling: Sampling;
  readonly template: ChatTemplate;
  readonly hyperparameters: Hyperparameters;
}

/** LLMERE, section 4.2. */
const PAPER = {
  rank: 64,
  learningRate: 2e-4,
  length: 2048,
  epochs: new Map([
    ["matres", 10],
    ["hieve", 10],
  ]),
};

/** The choices that only a language model needs. */
export async function planTuning(plan: TrainingPlan): Promise<TuningPlan> {
  const { options, base, parent, scheme, tasks, seed } = plan;
  if (parent && options.rank !== undefined) {
    throw new EreError("usage", "An adapter that is trained further keeps its rank. Leave out `rank`.");
  }
  const { settings, method } = await methodOf(plan);
  const paper = settings.preset ? PAPER : undefined;
  const {
    epochs = paper?.epochs.get(scheme.name) ?? 3,
    rank = paper?.rank ?? 16,
    learningRate = paper?.learningRate ?? defaultLearningRate(plan.shape.width),
    maxLength = paper?.length ?? Infinity,
    maxSteps,
  } = options;
  const { encoder, template } = await loadChatEncoder(base, parent as Adapter | undefined, {
    willTrain: true,
  });
  return {
    scheme,
    tasks,
    settings,
    method,
    sampling: chooseSampling(settings, scheme, options.negatives),
    encoder: withContextLength(encoder, Math.min(maxLength, encoder.contextLength)),
    template,
    hyperparameters: { rank, learningRate, epochs, maxSteps, seed },
  };
}

async function methodOf({
  options,
  parent,
  scheme,
  knownTasks,
}: TrainingPlan): Promise<Pick<TuningPlan, "settings" | "method">> {
  const { settings, create } = await chooseMethod(options, {
    tuned: parent as Adapter | undefined,
    scheme,
    willTrain: true,
  });
  return { settings, method: create(scheme, knownTasks, settings) };
}

/** Whether the model will give probabilities, to which thresholds can be fitted, and not only answers. */
export async function givesProbabilities(plan: TrainingPlan): Promise<boolean> {
  const { settings, method } = await methodOf(plan);
  if (settings.greedy || settings.rationalesFirst) return false;
  for (const { document } of plan.documents) {
    for (const passage of windows(document, () => true)) {
      for (const { grammar } of method.questions(passage, plan.tasks, plan.seed))
        return grammar !== undefined;
    }
  }
  return false;
}
