export { closure } from "./closure.ts";
export type { Conflict, CycleConflict, ExclusionConflict } from "./conflict.ts";
export { type ChainFinder, type ChainOptions, createChainFinder } from "./create-chain-finder.ts";
export { defaultRules } from "./default-rules.ts";
export type { Edge, GraphOptions, ScoredEdge } from "./edge.ts";
export { findChain } from "./find-chain.ts";
export { findConflicts } from "./find-conflicts.ts";
export { fromGraph, type GraphEdge, type RelationGraph } from "./graphology.ts";
export {
  type ConfidentChain,
  type ConfidentChainOptions,
  mostConfidentChain,
} from "./most-confident-chain.ts";
export { reduce } from "./reduce.ts";
export { type RepairOptions, repair } from "./repair.ts";
export type { EndpointRule, RuleSet } from "./rule-set.ts";
export { type TimelineEntry, timeline } from "./timeline.ts";
export { toGraph } from "./to-graph.ts";
export { validateRules } from "./validate-rules.ts";
