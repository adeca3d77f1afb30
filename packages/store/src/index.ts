export {
  type BaseModel,
  type BaseReference,
  fetchWeights,
  fetchWholeModel,
  loadTokenizer,
  type ModelShape,
  openBaseModel,
  readModelShape,
} from "./base-model.js";
export { cachePath, ensureFile } from "./cache.js";
export { digest, digestFiles, fingerprint } from "./digest.js";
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
export { readJson } from "./read-json.js";
export { readSafetensors, type Tensor } from "./safetensors.js";
export { openWorkCache, type Shelf, type WorkCache } from "./work-cache.js";
export { type Chunks, jsonLines, type OutputOptions, writeOutput } from "./write-output.js";
