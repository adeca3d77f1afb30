export { convertAdapter } from "./convert-adapter.js";
export { convertBase, requireConvertible } from "./convert-base.js";
export { requireLlamaCpp } from "./import-llama-cpp.js";
export { type LocalModel, type LocalModelOptions, loadLocalModel } from "./local-model.js";
