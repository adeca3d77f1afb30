export { suitsOnnx } from "./convert-decoder.js";
export { loadOnnxModel, type OnnxModel, type OnnxModelOptions } from "./onnx-model.js";
