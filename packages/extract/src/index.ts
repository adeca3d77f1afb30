export { DEFAULT_THRESHOLD } from "./apply-thresholds.ts";
export {
  calibrateLinker,
  logOdds,
  toConfidence,
  toProbability,
  UNCALIBRATED,
} from "./calibration.ts";
export { chooseDecision } from "./choose-decision.ts";
export { dayOf } from "./choose-when.ts";
export { addTimes } from "./dates/add-times.ts";
export { parseDate } from "./dates/parse-date.ts";
export { readPeriod } from "./dates/period.ts";
export { resolveTimes } from "./dates/resolve-times.ts";
export { decide } from "./decide.ts";
export type { Decision } from "./decision.ts";
export { NOT_ENGLISH } from "./english/note-language.ts";
export { explainDocument } from "./explain-document.ts";
export {
  createExtractor,
  type DocumentOptions,
  type Extractor,
  extract,
  type PipelineOptions,
} from "./extract.ts";
export { findAndLink } from "./find-and-link.ts";
export { findMentions } from "./find-mentions.ts";
export { createLanguageLinker } from "./language-linker.ts";
export { LEAST_CONFIDENCE, linkDocument } from "./link-document.ts";
export { type RecordedAnswers, recordedAnswers } from "./recorded-answers.ts";
export { type ShortlistOptions, withShortlist } from "./shortlist.ts";
export { says, type TimeLabels, timeLabels } from "./time-labels.ts";
export { untilAborted } from "./until-aborted.ts";
export { sentenceAround } from "./view/clause-of.ts";
export type { Clause, EventView, GraphView, LinkView, TaskView, TimelineRow } from "./view/graph-view.ts";
export { viewGraph } from "./view/view-graph.ts";
export { type EventLink, viewLinks } from "./view/view-links.ts";
export { windows } from "./windows.ts";
