import { EreError } from "@erekit/ere-types";
import { type ChatTemplate, createLlmere, type LlmereSettings } from "@erekit/prompts";
import { defaultLearningRate, type Hyperparameters } from "@erekit/runner-llamafactory";
import { chooseLlmere, loadChatEncoder } from "erekit";
import type { TrainingPlan } from "../plan-training.js";
import type { Course } from "./lessons.js";

export interface CoursePlan extends Course {
  readonly settings: LlmereSettings;
  readonly template: ChatTemplate;
  readonly hyperparameters: Hyperparameters;
}

/** The choices that only a language model needs. */
export async function planCourse(plan: TrainingPlan): Promise<CoursePlan> {
  const { options, base, parent, scheme, tasks, seed } = plan;
  if (parent && options.rank !== undefined) {
    throw new EreError("usage", "An adapter that is trained further keeps its rank. Leave out --rank.");
  }
  const settings = chooseLlmere(parent, { layout: options.layout, willTrain: true });
  const { epochs = 3, rank = 16, maxSteps, learningRate = defaultLearningRate(plan.shape.width) } = options;
  return {
    scheme,
    tasks,
    settings,
    method: createLlmere(scheme, plan.knownTasks, settings),
    ...(await loadChatEncoder(base, parent)),
    hyperparameters: { rank, learningRate, epochs, maxSteps, seed },
  };
}
