export {
  type BaseModel,
  type BaseReference,
  fetchWeights,
  fetchWholeModel,
  isModelDescription,
  loadTokenizer,
  openBaseModel,
} from "./base-model.js";
export { cachePath, ensureFile } from "./cache.js";
export { CHAT_TEMPLATE_FILE, readChatTraits } from "./chat-traits.js";
export {
  type DecoderConfig,
  layerSides,
  readDecoderConfig,
  readRunnableConfig,
  requireKnownArchitecture,
  ropeDivisors,
} from "./decoder-config.js";
export { identifyWeights, readDecoderWeights } from "./decoder-weights.js";
export { digest, digestFiles, fingerprint } from "./digest.js";
export { fillFolder } from "./fill-folder.js";
export { isSameFile } from "./is-same-file.js";
export { digestAdapter, type Lora, mergeLora, readLora } from "./lora.js";
export {
  ADAPTER_CONFIG,
  ADAPTER_WEIGHTS,
  type ClassifierSettings,
  copyAdapter,
  FUSED_CLASSIFIER,
  isModelFolder,
  type LanguageModelSettings,
  type ModelSettings,
  readModelSettings,
  writeModelSettings,
} from "./model-folder.js";
export { type ModelShape, readModelShape } from "./model-shape.js";
export { isRunning, withPartialPath } from "./partial-files.js";
export { readJson } from "./read-json.js";
export { readSafetensors, safetensorsFile, type Tensor } from "./safetensors.js";
export { usableCores } from "./usable-cores.js";
export { openWorkCache, type Shelf, type WorkCache } from "./work-cache.js";
export { type Chunks, jsonLines, type OutputOptions, writeOutput } from "./write-output.js";
