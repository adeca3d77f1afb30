export type {
  DocumentInput,
  Edge,
  EventDocument,
  EventGraph,
  Linker,
  Links,
  LoadedModel,
  Mention,
  Model,
  Passage,
  Problem,
  Rationale,
  Relation,
  Reporter,
  Scheme,
  Span,
  Tagger,
  Task,
} from "@erekit/ere-types";
export { EreError } from "@erekit/ere-types";
export type { Extractor } from "@erekit/extract";
export type { DefaultLabel } from "@erekit/formats";
export {
  brief,
  type Causes,
  type ChainStep,
  type NamedEvent,
  type SentenceEncoder,
  type Summary,
  summarize,
  type Timeline,
  type Why,
} from "@erekit/questions";
export { type PageOptions, renderPage } from "@erekit/report";
export { loadChatEncoder } from "@erekit/store";
export { createExtractor, type ExtractOptions } from "./extraction/create-extractor.ts";
export { type Estimate, estimateJob } from "./extraction/estimate-job.ts";
export { asTeacher, explainRelations } from "./extraction/explain-relations.ts";
export { extract, extractAll, type JobOptions } from "./extraction/extract.ts";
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
export { loadModel, type ModelSource, type OwnModel } from "./loading/load-model.ts";
export { type ModelPlan, planModel, planPrompts } from "./loading/plan-model.ts";
export { chooseScheme } from "./models/describe-model.ts";
export {
  type Adapter,
  type FoundModel,
  findModel,
  isTunedModel,
  SHIPPED,
  type TunedModel,
} from "./models/find-model.ts";
export { chooseMethod, usualTasks } from "./models/language/choose-method.ts";
export { chooseEngine } from "./models/language/load-in-process.ts";
export { loadShortlist, type Shortlist } from "./models/language/load-shortlist.ts";
export { type AskingOptions, type ModelOptions, refuseAskingOptions } from "./models/model-options.ts";
export { type Conversion, type ConvertOptions, convertDocuments } from "./output/convert-documents.ts";
export { type Converted, type ConvertFilesOptions, convertFiles } from "./output/convert-files.ts";
export { type ReportFilesOptions, reportFiles } from "./output/report-files.ts";
export { type WithPageOptions, withPage } from "./output/with-page.ts";
export { writeFolder } from "./output/write-folder.ts";
export { writeResult } from "./output/write-result.ts";
export { type AskOptions, asGraphs, causes, timeline, why } from "./questions/ask.ts";
export { openEncoder } from "./questions/open-encoder.ts";
export { type CheckOptions, type CheckReport, type Contradiction, checkFiles } from "./review/check-files.ts";
export type { Counts, TaskCounts } from "./review/count-document.ts";
export { nameFold } from "./review/name-fold.ts";
export { type ScoreFilesOptions, scoreFiles } from "./review/score-files.ts";
