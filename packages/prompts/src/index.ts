export {
  type ChatTemplate,
  chatTemplateFor,
  chatTemplateSchema,
  createChatEncoder,
} from "./chat-template.js";
export { type DecodedLists, decodeLists } from "./decoding/decode-lists.js";
export type { Decoding, Probe } from "./decoding/decoding.js";
export { writeLists } from "./grammar.js";
export { createLlmere } from "./llmere/create-llmere.js";
export {
  defaultLlmereSettings,
  type Layout,
  type LlmereSettings,
  llmereSettingsSchema,
  NEGATIVES_PER_POSITIVE,
} from "./llmere/settings.js";
export type { Marked } from "./marks.js";
export { type Message, promptMessages } from "./messages.js";
export type { GoldAnswer, Method, Question } from "./method.js";
export { type ParsedAnswer, type ParseOptions, parseAnswer } from "./parse-answer.js";
export type { Wording } from "./wording.js";
