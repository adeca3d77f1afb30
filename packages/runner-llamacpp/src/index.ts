export { convertAdapter } from "./convert-adapter.ts";
export { convertBase, ggufModel, requireConvertible } from "./convert-base.ts";
export { readGgufTraits } from "./gguf-traits.ts";
export { llamaCppHasGpu, requireLlamaCpp } from "./import-llama-cpp.ts";
export { type LocalModel, type LocalModelOptions, loadLocalModel } from "./local-model.ts";
