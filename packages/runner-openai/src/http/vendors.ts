export const OPENAI = "https://api.openai.com";
export const ANTHROPIC = "https://api.anthropic.com";
export const GEMINI = "https://generativelanguage.googleapis.com";
export const OLLAMA = "https://ollama.com";

/** The variable in which each vendor's own clients look for its key. OpenAI's follows `OPENAI_BASE_URL`. */
export const KEY_VARIABLES: ReadonlyMap<string, string> = new Map([
  [ANTHROPIC, "ANTHROPIC_API_KEY"],
  [GEMINI, "GEMINI_API_KEY"],
  [OLLAMA, "OLLAMA_API_KEY"],
]);
