export { type PageOptions, renderPage } from "@erekit/report";
export { type AskingOptions, asTeacher, refuseAskingOptions } from "./asking-options.js";
export { loadChatEncoder } from "./chat-encoder.js";
export { type CheckOptions, type CheckReport, type Contradiction, checkFiles } from "./check-files.js";
export { chooseMethod, usualTasks } from "./choose-method.js";
export { type Conversion, type ConvertOptions, convertDocuments } from "./convert-documents.js";
export { type Converted, type ConvertFilesOptions, convertFiles } from "./convert-files.js";
export type { Counts, TaskCounts } from "./count-document.js";
export { createExtractor, type Extractor } from "./create-extractor.js";
export { type Estimate, estimateJob } from "./estimate-job.js";
export { explainRelations } from "./explain-relations.js";
export { type DocumentInput, extract, extractAll, type JobOptions } from "./extract.js";
export { extractFiles, type FileJobOptions } from "./extract-files.js";
export { extractFromAnswers } from "./extract-from-answers.js";
export { type FoundModel, findModel, isTunedModel, SHIPPED, type TunedModel } from "./find-model.js";
export type { GraphOptions, LinkAttributes, NodeAttributes } from "./graphs/event-graph.js";
export { toGraphology } from "./graphs/to-graphology.js";
export { chooseEngine } from "./language-model.js";
export { type ListedQuestion, listQuestions } from "./list-questions.js";
export { loadEngine } from "./load-engine.js";
export { loadScheme } from "./load-scheme.js";
export { loadShortlist, type Shortlist } from "./load-shortlist.js";
export { nameFold } from "./name-fold.js";
export { diskFile } from "./open-input.js";
export {
  chooseScheme,
  DEFAULT_SEED,
  type ExtractOptions,
  planExtraction,
} from "./plan-extraction.js";
export { listInputFiles, type ReadOptions, readDocuments } from "./read-documents.js";
export { readYaml, readYamlText } from "./read-yaml.js";
export { type InputRecord, readRecords } from "./records.js";
export { refuseOptions } from "./refuse-options.js";
export { type ReportFilesOptions, reportFiles } from "./report-files.js";
export { runJob } from "./run-job.js";
export { type ScoreFilesOptions, scoreFiles } from "./score-files.js";
export { type WithPageOptions, withPage } from "./with-page.js";
export { writeFolder } from "./write-folder.js";
