export type { Adapter } from "./ask-adapter.ts";
export { type ConnectOptions, connect, type ServedModel, type ServerSettings } from "./connect.ts";
export { type Cost, estimateCost } from "./estimate.ts";
