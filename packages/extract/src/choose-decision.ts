import { EreError, type ModelInfo, selectTasks } from "@erekit/ere-types";
import type { Decision } from "./decision.ts";

export interface DecisionOptions {
  /** Default: all that the model knows. */
  readonly tasks?: readonly string[] | undefined;
  /** Replaces the model's own thresholds. */
  readonly minConfidence?: number | undefined;
  /** Whether relations that contradict more confident ones are dropped. Default: true, except under a preset. */
  readonly repair?: boolean | undefined;
}

/** The model's own way of deciding, with the caller's changes. */
export function chooseDecision(model: ModelInfo, options: DecisionOptions = {}): Decision {
  const { scheme, dates } = model;
  const { minConfidence, repair = model.repair } = options;
  const tasks = selectTasks(scheme, options.tasks ?? model.tasks);
  const unknown = tasks.find(({ name }) => model.tasks?.includes(name) === false);
  if (unknown) {
    throw new EreError(
      "usage",
      `The model was not trained on the task "${unknown.name}", or not loaded for it. It knows: ${model.tasks?.join(", ")}.`,
    );
  }
  const thresholds =
    minConfidence === undefined
      ? (model.thresholds ?? {})
      : Object.fromEntries(tasks.map(({ name }) => [name, minConfidence]));
  return { scheme, tasks, thresholds, repair, dates };
}
