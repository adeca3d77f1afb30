export type { Calibration } from "./calibrate.js";
export type { PrepareOptions } from "./plan-training.js";
export { prepare } from "./prepare.js";
export { type TrainOptions, train } from "./train.js";
