export { DEFAULT_THRESHOLD } from "./apply-thresholds.js";
export {
  type Calibration,
  calibrateLinker,
  logOdds,
  toChance,
  toConfidence,
  UNCALIBRATED,
} from "./calibration.js";
export { parseDate } from "./dates/parse-date.js";
export { decide } from "./decide.js";
export type { Decision } from "./decision.js";
export { explainDocument } from "./explain-document.js";
export { createLanguageLinker } from "./language-linker.js";
export { LEAST_CONFIDENCE, linkDocument } from "./link-document.js";
export { type RecordedAnswers, recordedAnswers } from "./recorded-answers.js";
export { type ShortlistOptions, withShortlist } from "./shortlist.js";
export { sentenceAround } from "./view/clause-of.js";
export type { Clause, EventView, GraphView, LinkView, TaskView, TimelineRow } from "./view/graph-view.js";
export { viewGraph } from "./view/view-graph.js";
export { type EventLink, viewLinks } from "./view/view-links.js";
export { windows } from "./windows.js";
