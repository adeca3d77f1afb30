export * from "./format.js";
export * from "./measure.js";
export * from "./paths.js";
export type * from "./suite.js";
export * from "./sweep.js";
