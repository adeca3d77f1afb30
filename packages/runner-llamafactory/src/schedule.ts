import type { DataSize, JobOptions } from "./job.ts";

export interface ScheduleOptions extends Pick<JobOptions, "epochs" | "maxSteps" | "overrides"> {
  /** The processes on all nodes. Default: 1. */
  readonly workers?: number | undefined;
}

/** The keys that decide how many steps there are. */
export function scheduleConfig(
  { epochs, maxSteps, workers = 1 }: ScheduleOptions,
  { shared }: Pick<DataSize, "shared">,
) {
  return {
    per_device_train_batch_size: 1,
    // More GPUs share a step's rows between them, so that the same model is learnt.
    gradient_accumulation_steps: Math.ceil((shared ? 2 : 8) / workers),
    num_train_epochs: epochs,
    max_steps: maxSteps,
  };
}

/** The optimizer steps that Transformers' trainer will take. `packing` and `val_size` make them fewer. */
export function countSteps(data: Pick<DataSize, "rows" | "shared">, options: ScheduleOptions): number {
  const config = { ...scheduleConfig(options, data), max_samples: undefined, ...options.overrides };
  if (config.max_steps !== undefined && config.max_steps > 0) return config.max_steps;
  const rows = Math.min(data.rows, config.max_samples ?? Infinity);
  const rowsAStep =
    config.per_device_train_batch_size * config.gradient_accumulation_steps * (options.workers ?? 1);
  return Math.ceil(config.num_train_epochs * Math.ceil(rows / rowsAStep));
}
