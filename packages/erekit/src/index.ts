export { loadScheme } from "./load-scheme.js";
export { type ReadOptions, readDocuments } from "./read-documents.js";
export { type ScoreFilesOptions, scoreFiles } from "./score-files.js";
