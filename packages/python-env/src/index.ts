export { type Device, detectDevice } from "./detect-device.js";
export { type Environment, ensurePython, type PythonOptions } from "./ensure-python.js";
export { askPython, type RunOptions, runPython } from "./run-python.js";
