import { EreError, type LanguageModel, type Reporter } from "@erekit/ere-types";
import { defaultLlmereSettings, type Layout, type LlmereSettings } from "@erekit/prompts";
import type { LocalModel } from "@erekit/runner-llamacpp";
import { type LanguageModelSettings, openBaseModel } from "@erekit/store";
import { ggufEncoderFor, loadChatEncoder } from "./chat-encoder.js";
import type { FoundModel, TunedModel } from "./find-model.js";

export interface AskingOptions {
  /** For a language model. Default: the model's own, or `shared`. */
  readonly layout?: Layout | undefined;
  readonly seed?: number | undefined;
}

export const DEFAULT_SEED = 0;
/** About 6,000 tokens of English, which nearly every current model can take. */
const CHARACTERS_FOR_ANY_MODEL = 24_000;

function languageSettings(tuned: TunedModel | undefined): LanguageModelSettings | undefined {
  if (tuned?.settings.kind !== "classifier") return tuned?.settings;
  throw new EreError(
    "usage",
    "This is a classifier, which is asked no questions. Choose a language model, such as llmere-small.",
  );
}

/** A tuned model is asked as it was trained, so an option that says otherwise is a mistake. */
export function chooseLlmere(
  tuned: TunedModel | undefined,
  { layout, willTrain = false }: AskingOptions & { readonly willTrain?: boolean },
): LlmereSettings {
  const own = languageSettings(tuned)?.method;
  if (!own) return defaultLlmereSettings({ layout, tuned: willTrain });
  if ((layout ?? own.layout) === own.layout) return own;
  throw new EreError(
    "usage",
    `The model was trained with the layout "${own.layout}", not "${layout}". Leave out --layout.`,
  );
}

/** What fits a model that runs somewhere else, found without its weights. */
export async function loadFit(
  model: FoundModel | undefined,
  reporter: Reporter,
): Promise<LanguageModel["fits"]> {
  if (!model || "gguf" in model)
    return ({ context, tail }) => context.length + tail.length <= CHARACTERS_FOR_ANY_MODEL;
  return (await loadChatEncoder(await openBaseModel(model.base, reporter), model.tuned)).encoder.fits;
}

/** Fetches and converts what the cache lacks, and loads the model into this process. */
export async function loadLanguageModel(model: FoundModel, reporter: Reporter): Promise<LocalModel> {
  const { convertAdapter, convertBase, loadLocalModel, requireLlamaCpp } = await import(
    "@erekit/runner-llamacpp"
  );
  await requireLlamaCpp();
  if ("gguf" in model) return loadLocalModel(model.gguf, { encoderFor: await ggufEncoderFor(model.gguf) });
  const base = await openBaseModel(model.base, reporter);
  // The tokenizer that training used, in place of llama.cpp's version of it.
  const { encoder } = await loadChatEncoder(base, model.tuned);
  return loadLocalModel(await convertBase(base, reporter), {
    adapter: model.tuned && (await convertAdapter(model.tuned.folder, base)),
    encoderFor: () => encoder,
  });
}
