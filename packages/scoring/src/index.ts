export { countRelations } from "./count-relations.js";
export { type CountedScore, type Counts, scoreCounts, sumCounts } from "./counts.js";
export type { Judged, Judgement, Verdict } from "./judge-document.js";
export type { Note, NoteCode } from "./notes.js";
export * from "./report.js";
export { type ScoreOptions, score } from "./score.js";
export { type ScoreTable, scoreCaveats, scoreTables } from "./score-tables.js";
export type { YardstickOptions } from "./yardstick.js";
