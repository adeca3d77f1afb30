import type { LanguageModel, Reporter } from "@erekit/ere-types";
import type { LocalModel } from "@erekit/runner-llamacpp";
import { openBaseModel } from "@erekit/store";
import { ggufEncoderFor, loadChatEncoder } from "./chat-encoder.js";
import type { FoundModel } from "./find-model.js";

/** About 6,000 tokens of English, which nearly every current model can take. */
const CHARACTERS_FOR_ANY_MODEL = 24_000;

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
