export { type Chunks, jsonLines, type OutputOptions, writeOutput } from "./write-output.js";
