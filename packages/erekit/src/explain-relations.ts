import { type Documents, EreError, type EventDocument } from "@erekit/ere-types";
import { explainDocument } from "@erekit/extract";
import { toScheme } from "@erekit/formats";
import { findModel } from "./find-model.js";
import { loadEngine } from "./load-engine.js";
import { type ExtractOptions, planExtraction } from "./plan-extraction.js";

/**
 * Labelled documents with a language model's rationale on each relation that it explains, and no relation changed.
 * An untuned model is asked as in PSACI, for a sentence each, which makes it a teacher.
 */
export async function* explainRelations(
  documents: Documents,
  options: ExtractOptions,
): AsyncIterable<EventDocument> {
  if (options.model === undefined)
    throw new EreError("usage", "Name the language model that explains with --model.");
  const model = typeof options.model === "string" ? await findModel(options.model) : options.model;
  const plan = await planExtraction({
    ...options,
    method: options.method ?? (model.tuned ? undefined : "psaci"),
    model,
    explain: true,
  });
  const engine = await loadEngine(model, plan);
  try {
    for await (const document of documents) {
      if (!document.relations)
        throw new EreError(
          "input",
          `Document "${document.id}" has no relations to explain. To find some, use ere extract --explain.`,
        );
      yield await explainDocument(toScheme(document, plan.scheme), engine, plan);
    }
  } finally {
    await engine.close();
  }
}
