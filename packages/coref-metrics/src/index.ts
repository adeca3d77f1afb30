export { countCoreference, sumCoreferenceCounts } from "./counts.js";
export { scoreCoreference, scoreCoreferenceCorpus, scoreCoreferenceCounts } from "./score-coreference.js";
export type * from "./types.js";
