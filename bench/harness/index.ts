export * from "./format.ts";
export * from "./measure.ts";
export * from "./paths.ts";
export type * from "./suite.ts";
export * from "./sweep.ts";
