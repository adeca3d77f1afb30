export { type Device, detectDevice } from "./detect-device.js";
export { type Extra, ensureExtras } from "./ensure-extras.js";
export { ensurePython, type PythonOptions } from "./ensure-python.js";
export { type RunOptions, runPython } from "./run-python.js";
export { createStepReporter } from "./step-reporter.js";
