export type { Hyperparameters, Job, JobOptions, ScaleOptions } from "./job.js";
export { rendezvous } from "./launch.js";
export { defaultLearningRate } from "./lora-config.js";
export type { Example } from "./rows.js";
export { type RunJobOptions, runJob } from "./run-job.js";
export { countSteps, type ScheduleOptions } from "./schedule.js";
export { type WriteJobOptions, writeJob } from "./write-job.js";
