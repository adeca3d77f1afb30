import type { Reporter } from "@erekit/ere-types";
import { chatTemplateFor, createChatEncoder } from "@erekit/prompts";
import type { LocalModel } from "@erekit/runner-llamacpp";
import { openBaseModel } from "@erekit/store";
import type { FoundModel } from "./find-model.js";
import { loadEncoder } from "./plan-asking.js";

/** Fetches and converts what the cache lacks, and loads the model into this process. */
export async function loadEngine(model: FoundModel, reporter: Reporter): Promise<LocalModel> {
  const { convertAdapter, convertBase, loadLocalModel } = await import("@erekit/runner-llamacpp");
  if ("gguf" in model) {
    return loadLocalModel(model.gguf, {
      encoderFor: (tokenizer, contextLength) =>
        createChatEncoder(tokenizer, chatTemplateFor(tokenizer, model.gguf), contextLength),
    });
  }
  const base = await openBaseModel(model.base, reporter);
  // The tokenizer that training used, in place of llama.cpp's version of it.
  const { encoder } = await loadEncoder(base, model.tuned?.settings);
  return loadLocalModel(await convertBase(base, reporter), {
    adapter: model.tuned && (await convertAdapter(model.tuned.folder, base)),
    encoderFor: () => encoder,
  });
}
