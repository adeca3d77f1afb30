export { countCoreference, sumCoreferenceCounts } from "./counts.ts";
export { scoreCoreference, scoreCoreferenceCorpus, scoreCoreferenceCounts } from "./score-coreference.ts";
export type * from "./types.ts";
