import type { LanguageModel, Reporter } from "@erekit/ere-types";
import type { LocalModel } from "@erekit/runner-llamacpp";
import { type BaseModel, loadChatEncoder, openBaseModel, readRunnableConfig } from "@erekit/store";
import type { FoundLanguageModel } from "../find-model.ts";
import { ggufEncoderFor } from "./gguf-encoder-for.ts";

/** About 6,000 tokens of English, which nearly every current model can take. */
const CHARACTERS_FOR_ANY_MODEL = 24_000;

/** What fits a model that runs somewhere else, found without its weights. */
export async function loadFit(
  model: FoundLanguageModel | undefined,
  reporter: Reporter,
): Promise<LanguageModel["fits"]> {
  if (!model || "gguf" in model)
    return ({ context, tail }) => context.length + tail.length <= CHARACTERS_FOR_ANY_MODEL;
  return (await loadChatEncoder(await openBaseModel(model.base, reporter), model.tuned)).encoder.fits;
}

/** Fetches and converts what the cache lacks, and loads the model into this process. */
export async function loadInProcess(model: FoundLanguageModel, reporter: Reporter): Promise<LocalModel> {
  const { convertAdapter, convertBase, loadLocalModel, requireLlamaCpp } = await import(
    "@erekit/runner-llamacpp"
  );
  if ("gguf" in model) {
    await requireLlamaCpp();
    return loadLocalModel(model.gguf, { encoderFor: await ggufEncoderFor(model.gguf) });
  }
  const base = await openBaseModel(model.base, reporter);
  // The tokenizer that training used, in place of an engine's version of it.
  const { encoder, speller } = await loadChatEncoder(base, model.tuned);
  const adapter = model.tuned?.folder;
  if ((await chooseEngine(base)) === "onnx") {
    const { loadOnnxModel } = await import("@erekit/runner-onnx");
    return loadOnnxModel(base, { adapter, encoder, speller, reporter });
  }
  return loadLocalModel(await convertBase(base, reporter), {
    adapter: adapter && (await convertAdapter(adapter, base)),
    encoderFor: () => encoder,
  });
}

/** Throws, before any weights are fetched or trained, if the model could not be run. */
export async function chooseEngine(base: BaseModel): Promise<"onnx" | "llama.cpp"> {
  const [{ suitsOnnx }, { llamaCppHasGpu, requireConvertible, requireLlamaCpp }] = await Promise.all([
    import("@erekit/runner-onnx"),
    import("@erekit/runner-llamacpp"),
  ]);
  if (suitsOnnx(await readRunnableConfig(base)) && !(await llamaCppHasGpu())) return "onnx";
  await requireConvertible(base);
  await requireLlamaCpp();
  return "llama.cpp";
}
