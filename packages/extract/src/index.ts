export { DEFAULT_THRESHOLD, type Decision, decide } from "./decide.js";
export { createLanguageLinker } from "./language-linker.js";
export { LEAST_CONFIDENCE, linkDocument } from "./link-document.js";
export { type RecordedAnswers, recordedAnswers } from "./recorded-answers.js";
export { windows } from "./windows.js";
