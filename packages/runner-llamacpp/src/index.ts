export { convertAdapter } from "./convert-adapter.js";
export { convertBase, ggufModel, requireConvertible } from "./convert-base.js";
export { readGgufTraits } from "./gguf-traits.js";
export { llamaCppHasGpu, requireLlamaCpp } from "./import-llama-cpp.js";
export { type LocalModel, type LocalModelOptions, loadLocalModel } from "./local-model.js";
