export { onnxRuntime } from "./onnx-runtime.ts";
export { POOL_SIZE } from "./open-pool.ts";
export { openSession, type Runtime } from "./open-session.ts";
