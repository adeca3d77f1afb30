export { answerId, withoutHash } from "./answer-id.ts";
export type { ParseOptions } from "./answer-parts.ts";
export { type ChatTraits, chatTemplateFor, FAMILIES, trainableTemplate } from "./chat-families.ts";
export {
  type ChatTemplate,
  chatTemplateSchema,
  chatText,
  createChatEncoder,
} from "./chat-template.ts";
export { promptRoom, withContextLength } from "./context-length.ts";
export { answerLocally } from "./decoding/answer-locally.ts";
export { type DecodedLists, decodeLists } from "./decoding/decode-lists.ts";
export type { Decoding, Probe } from "./decoding/decoding.ts";
export { rememberTokens } from "./decoding/spelling.ts";
export {
  type DecodingJob,
  type Outcome,
  type RunDecodings,
  startDecodings,
  type Waiting,
} from "./decoding/start-decodings.ts";
export { defaultMethodSettings, type MethodChoices } from "./default-settings.ts";
export { answerGrammar, writeLists } from "./grammar.ts";
export { defuse, type Marked, markText, nameMentions } from "./marks.ts";
export { type Message, promptMessages } from "./messages.ts";
export { canAsk, type GoldAnswer, type Method, type Question } from "./method.ts";
export { recipes } from "./methods/index.ts";
export { createLlmere } from "./methods/llmere.ts";
export type { CreateMethod, Recipe } from "./methods/recipe.ts";
export { type ParsedAnswer, parseAnswer } from "./parse-answer.ts";
export { type Excerpt, withExamples } from "./prompting/few-shot.ts";
export { withAnswerLimit, withChainOfThought, writtenFreely } from "./prompting/free-writing.ts";
export {
  ANSWER_TOKENS,
  type Layout,
  type MethodSettings,
  methodSettingsSchema,
  type Preset,
  RATIONALES,
  type RationaleKind,
} from "./settings.ts";
export { fill, type Wording, wordingSchema } from "./wording.ts";
