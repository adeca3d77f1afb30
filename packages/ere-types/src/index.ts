export * from "./annotation.js";
export * from "./document.js";
export * from "./error.js";
export * from "./linker.js";
export * from "./protocol.js";
export * from "./rules.js";
export * from "./scheme.js";
