// The commands that need no model. The build bundles these with their libraries, so that they start sooner.
export { check } from "./check.ts";
export { convert } from "./convert.ts";
export { prompts } from "./prompts.ts";
export { readSheets, sampleSheet } from "./rate.ts";
export { report } from "./report.ts";
export { score } from "./score.ts";
