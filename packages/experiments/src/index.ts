export type { TaskFit } from "./calibrate.js";
export { type Exported, type ExportOptions, exportModel } from "./export/export-model.js";
export { type FusedFit, type FuseOptions, fuse } from "./fuse.js";
export { prepare } from "./language-model/prepare.js";
export type { TrainingOptions } from "./plan-training.js";
export { type TrainOptions, train } from "./train.js";
