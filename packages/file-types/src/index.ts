export type { Markdown, Sheet } from "@erekit/ere-types";
export { type ConvertOptions, readWorkbook, toMarkdown } from "./convert.ts";
export { type FileType, recognizeFileType } from "./file-type.ts";
export { FILE_LIMITS } from "./limits.ts";
