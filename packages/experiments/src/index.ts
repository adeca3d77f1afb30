export type { TaskFit } from "./calibrate.js";
export { prepare } from "./language-model/prepare.js";
export type { TrainingOptions } from "./plan-training.js";
export { type TrainOptions, train } from "./train.js";
