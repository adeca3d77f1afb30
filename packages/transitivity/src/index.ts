export { closure } from "./closure.js";
export { type ChainFinder, type ChainOptions, createChainFinder } from "./create-chain-finder.js";
export { defaultRules } from "./default-rules.js";
export type { Edge, GraphOptions, ScoredEdge } from "./edge.js";
export { findChain } from "./find-chain.js";
export type { EndpointRule, RuleSet } from "./rule-set.js";
export { validateRules } from "./validate-rules.js";
