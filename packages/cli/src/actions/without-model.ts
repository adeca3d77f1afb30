// The commands that need no model. The build bundles these with their libraries, so that they start sooner.
export { check } from "./check.js";
export { convert } from "./convert.js";
export { prompts } from "./prompts.js";
export { readSheets, sampleSheet } from "./rate.js";
export { report } from "./report.js";
export { score } from "./score.js";
