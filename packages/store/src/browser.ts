// What a bundle for a browser gets in place of index.ts: the parts that use no Node API.
export {
  type ClassifierSettings,
  type LanguageModelSettings,
  type ModelSettings,
  parseModelSettings,
  SETTINGS_FILE,
} from "./model-settings.ts";
export { readTokenizer } from "./read-tokenizer.ts";
