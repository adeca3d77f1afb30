export type { Adapter } from "./ask-adapter.js";
export { type ConnectOptions, connect, type ServedModel, type ServerSettings } from "./connect.js";
export { type Cost, estimateCost } from "./estimate.js";
