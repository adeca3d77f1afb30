export type { Hyperparameters, Job, JobOptions, ScaleOptions } from "./job.ts";
export { rendezvous } from "./launch.ts";
export { defaultLearningRate } from "./lora-config.ts";
export type { Example } from "./rows.ts";
export { type RunJobOptions, runJob } from "./run-job.ts";
export { countSteps, type ScheduleOptions } from "./schedule.ts";
export { type WriteJobOptions, writeJob } from "./write-job.ts";
