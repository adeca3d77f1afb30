export { convertAdapter } from "./convert-adapter.js";
export { convertBase, requireConvertible } from "./convert-base.js";
export type { Decoding, Probe } from "./decoding.js";
export { type LocalModel, type LocalModelOptions, loadLocalModel } from "./local-model.js";
