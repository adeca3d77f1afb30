export { type PageOptions, renderPage } from "@erekit/report";
export { loadChatEncoder } from "./engines/chat-encoder.ts";
export { type FoundModel, findModel, isTunedModel, SHIPPED, type TunedModel } from "./engines/find-model.ts";
export { chooseEngine } from "./engines/language-model.ts";
export { loadEngine } from "./engines/load-engine.ts";
export { loadShortlist, type Shortlist } from "./engines/load-shortlist.ts";
export { createExtractor, type Extractor } from "./extraction/create-extractor.ts";
export { type Estimate, estimateJob } from "./extraction/estimate-job.ts";
export { explainRelations } from "./extraction/explain-relations.ts";
export { type DocumentInput, extract, extractAll, type JobOptions } from "./extraction/extract.ts";
export { extractFiles, type FileJobOptions } from "./extraction/extract-files.ts";
export { extractFromAnswers } from "./extraction/extract-from-answers.ts";
export { type ListedQuestion, listQuestions } from "./extraction/list-questions.ts";
export type { GraphOptions, LinkAttributes, NodeAttributes } from "./graphs/event-graph.ts";
export { toGraphology } from "./graphs/to-graphology.ts";
export { loadScheme } from "./input/load-scheme.ts";
export { diskFile } from "./input/open-input.ts";
export { listInputFiles, type ReadOptions, readDocuments } from "./input/read-documents.ts";
export { readYaml, readYamlText } from "./input/read-yaml.ts";
export { type InputRecord, readRecords } from "./input/records.ts";
export { runJob } from "./jobs/run-job.ts";
export { type Conversion, type ConvertOptions, convertDocuments } from "./output/convert-documents.ts";
export { type Converted, type ConvertFilesOptions, convertFiles } from "./output/convert-files.ts";
export { type ReportFilesOptions, reportFiles } from "./output/report-files.ts";
export { type WithPageOptions, withPage } from "./output/with-page.ts";
export { writeFolder } from "./output/write-folder.ts";
export { writeResult } from "./output/write-result.ts";
export { type AskingOptions, asTeacher, refuseAskingOptions } from "./plan/asking-options.ts";
export { chooseMethod, usualTasks } from "./plan/choose-method.ts";
export {
  chooseScheme,
  DEFAULT_SEED,
  type ExtractOptions,
  planExtraction,
} from "./plan/plan-extraction.ts";
export { refuseOptions } from "./plan/refuse-options.ts";
export { type CheckOptions, type CheckReport, type Contradiction, checkFiles } from "./review/check-files.ts";
export type { Counts, TaskCounts } from "./review/count-document.ts";
export { nameFold } from "./review/name-fold.ts";
export { type ScoreFilesOptions, scoreFiles } from "./review/score-files.ts";
