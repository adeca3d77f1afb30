export { suitsOnnx } from "./convert-decoder.ts";
export { loadOnnxModel, type OnnxModel, type OnnxModelOptions } from "./onnx-model.ts";
