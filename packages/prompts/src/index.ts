export type { ParseOptions } from "./answer-parts.js";
export { type ChatTraits, chatTemplateFor, FAMILIES } from "./chat-families.js";
export {
  type ChatTemplate,
  chatTemplateSchema,
  chatText,
  createChatEncoder,
} from "./chat-template.js";
export { promptRoom, withContextLength } from "./context-length.js";
export { answerLocally } from "./decoding/answer-locally.js";
export { type DecodedLists, decodeLists } from "./decoding/decode-lists.js";
export type { Decoding, Probe } from "./decoding/decoding.js";
export {
  type Errand,
  type Outcome,
  type RunErrands,
  startErrands,
  type Waiting,
} from "./decoding/errands.js";
export { rememberTokens } from "./decoding/spelling.js";
export { defaultMethodSettings, type MethodChoices } from "./default-settings.js";
export { answerGrammar, writeLists } from "./grammar.js";
export { defuse, type Marked, markText, nameMentions } from "./marks.js";
export { type Message, promptMessages } from "./messages.js";
export type { GoldAnswer, Method, Question } from "./method.js";
export { recipes } from "./methods/index.js";
export { createLlmere } from "./methods/llmere.js";
export type { CreateMethod, Recipe } from "./methods/recipe.js";
export { type ParsedAnswer, parseAnswer } from "./parse-answer.js";
export { type Excerpt, withExamples } from "./prompting/few-shot.js";
export { withAnswerLimit, withChainOfThought, writtenFreely } from "./prompting/free-writing.js";
export {
  ANSWER_TOKENS,
  type Layout,
  type MethodSettings,
  methodSettingsSchema,
  type Preset,
  RATIONALES,
  type RationaleKind,
} from "./settings.js";
export { fill, type Wording, wordingSchema } from "./wording.js";
