import { type EventDocument, type LanguageModel, type Links, silentReporter } from "@erekit/ere-types";
import { createLanguageLinker, decide, linkDocument } from "@erekit/extract";
import { findModel } from "./find-model.js";
import { loadEngine } from "./load-engine.js";
import { type ExtractionPlan, type ExtractOptions, planExtraction } from "./plan-extraction.js";

const DEFAULT_MODEL = "llmere-small";

export interface Extractor {
  extract(document: EventDocument): Promise<EventDocument>;
  /** The scored pairs, before any threshold. */
  link(document: EventDocument): Promise<Links>;
  /** Frees the model. */
  close(): Promise<void>;
}

/** Loads a model once, for any number of documents. */
export async function createExtractor(options: ExtractOptions = {}): Promise<Extractor> {
  const { model: given = DEFAULT_MODEL, reporter = silentReporter } = options;
  const model = typeof given === "string" ? await findModel(given) : given;
  const plan = await planExtraction({ ...options, model });
  const engine = await loadEngine(model, reporter);
  return { ...assemble(plan, engine), close: engine.close };
}

export function assemble(plan: ExtractionPlan, model: LanguageModel): Omit<Extractor, "close"> {
  const linker = createLanguageLinker(plan.method, model, plan.seed);
  const link = (document: EventDocument): Promise<Links> => linkDocument(document, linker, plan.tasks);
  return { link, extract: async (document) => decide(document, await link(document), plan) };
}
