import { silentReporter, type Task } from "@erekit/ere-types";
import { LEAST_CONFIDENCE } from "@erekit/extract";
import { createExtractor, type ExtractOptions, type TunedModel } from "erekit";
import type { Labelled } from "../read-labelled.ts";
import { calibrate, type TaskFit } from "./calibrate.ts";

/** Runs the very weights that the folder will hold, on the engine that will run them. */
export async function fitToDev(
  tuned: TunedModel,
  dev: readonly Labelled[],
  tasks: readonly Task[],
  options: ExtractOptions,
): Promise<Record<string, TaskFit>> {
  const { base, scheme } = tuned.settings;
  await using extractor = await createExtractor({
    ...options,
    model: { base, tuned },
    tasks: tasks.map(({ name }) => name),
    minConfidence: LEAST_CONFIDENCE,
  });
  return await calibrate(extractor, dev, { scheme, tasks, reporter: options.reporter ?? silentReporter });
}
