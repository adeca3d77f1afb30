export {
  fetchWeights,
  fetchWholeModel,
  isModelDescription,
  loadTokenizer,
  openBaseModel,
} from "./base-model.ts";
export type { BaseModel, BaseReference } from "./base-reference.ts";
export * from "./browser.ts";
export { cachePath, ensureFile } from "./cache.ts";
export { CHAT_TEMPLATE_FILE, readChatTraits } from "./chat-traits.ts";
export { claimOutput } from "./claim-output.ts";
export {
  type DecoderConfig,
  layerSides,
  readDecoderConfig,
  readRunnableConfig,
  requireKnownArchitecture,
  ropeDivisors,
  usesRope,
} from "./decoder-config.ts";
export { identifyWeights, readDecoderWeights } from "./decoder-weights.ts";
export { digest, digestFiles, fingerprint } from "./digest.ts";
export { digestCode } from "./digest-code.ts";
export { fillFolder } from "./fill-folder.ts";
export { isSameFile } from "./is-same-file.ts";
export { loadChatEncoder } from "./load-chat-encoder.ts";
export { digestAdapter, type Lora, mergeLora, readLora } from "./lora.ts";
export {
  ADAPTER_CONFIG,
  ADAPTER_WEIGHTS,
  copyAdapter,
  FUSED_CLASSIFIER,
  isModelFolder,
  readModelSettings,
  writeModelSettings,
} from "./model-folder.ts";
export { type ModelShape, readModelShape } from "./model-shape.ts";
export { isRunning, withPartialPath } from "./partial-files.ts";
export { readJson } from "./read-json.ts";
export { refuseInputs } from "./refuse-inputs.ts";
export { refuseStrangers } from "./refuse-strangers.ts";
export { readSafetensors, safetensorsFile, type Tensor } from "./safetensors.ts";
export { type Bucket, openJobCache, openWorkCache, type WorkCache } from "./work-cache.ts";
export { type Chunks, jsonLines, type OutputOptions, writeOutput } from "./write-output.ts";
