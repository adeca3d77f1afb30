export { type Device, detectDevice } from "./detect-device.ts";
export { type Extra, ensureExtras } from "./ensure-extras.ts";
export { ensurePython, type PythonOptions } from "./ensure-python.ts";
export { type RunOptions, runPython } from "./run-python.ts";
export { runUv } from "./run-uv.ts";
export { createStepReporter } from "./step-reporter.ts";
