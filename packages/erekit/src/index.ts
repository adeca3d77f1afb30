export { type PageOptions, renderPage } from "@erekit/report";
export { loadChatEncoder } from "./engines/chat-encoder.js";
export { type FoundModel, findModel, isTunedModel, SHIPPED, type TunedModel } from "./engines/find-model.js";
export { chooseEngine } from "./engines/language-model.js";
export { loadEngine } from "./engines/load-engine.js";
export { loadShortlist, type Shortlist } from "./engines/load-shortlist.js";
export { createExtractor, type Extractor } from "./extraction/create-extractor.js";
export { type Estimate, estimateJob } from "./extraction/estimate-job.js";
export { explainRelations } from "./extraction/explain-relations.js";
export { type DocumentInput, extract, extractAll, type JobOptions } from "./extraction/extract.js";
export { extractFiles, type FileJobOptions } from "./extraction/extract-files.js";
export { extractFromAnswers } from "./extraction/extract-from-answers.js";
export { type ListedQuestion, listQuestions } from "./extraction/list-questions.js";
export type { GraphOptions, LinkAttributes, NodeAttributes } from "./graphs/event-graph.js";
export { toGraphology } from "./graphs/to-graphology.js";
export { loadScheme } from "./input/load-scheme.js";
export { diskFile } from "./input/open-input.js";
export { listInputFiles, type ReadOptions, readDocuments } from "./input/read-documents.js";
export { readYaml, readYamlText } from "./input/read-yaml.js";
export { type InputRecord, readRecords } from "./input/records.js";
export { runJob } from "./jobs/run-job.js";
export { type Conversion, type ConvertOptions, convertDocuments } from "./output/convert-documents.js";
export { type Converted, type ConvertFilesOptions, convertFiles } from "./output/convert-files.js";
export { type ReportFilesOptions, reportFiles } from "./output/report-files.js";
export { type WithPageOptions, withPage } from "./output/with-page.js";
export { writeFolder } from "./output/write-folder.js";
export { type AskingOptions, asTeacher, refuseAskingOptions } from "./plan/asking-options.js";
export { chooseMethod, usualTasks } from "./plan/choose-method.js";
export {
  chooseScheme,
  DEFAULT_SEED,
  type ExtractOptions,
  planExtraction,
} from "./plan/plan-extraction.js";
export { refuseOptions } from "./plan/refuse-options.js";
export { type CheckOptions, type CheckReport, type Contradiction, checkFiles } from "./review/check-files.js";
export type { Counts, TaskCounts } from "./review/count-document.js";
export { nameFold } from "./review/name-fold.js";
export { type ScoreFilesOptions, scoreFiles } from "./review/score-files.js";
