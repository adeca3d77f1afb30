import { type Documents, EreError, type EventDocument } from "@erekit/ere-types";
import { explainDocument } from "@erekit/extract";
import { toScheme } from "@erekit/formats";
import { loadEngine } from "../engines/load-engine.ts";
import { mapInOrder } from "../jobs/map-in-order.ts";
import { asTeacher } from "../plan/asking-options.ts";
import { type ExtractOptions, planExtraction } from "../plan/plan-extraction.ts";
import { planModel } from "../plan/plan-model.ts";

/** Labelled documents with a language model's rationale on each relation that it explains, and no relation changed. */
export async function* explainRelations(
  documents: Documents,
  options: ExtractOptions,
): AsyncIterable<EventDocument> {
  if (options.model === undefined && options.server === undefined)
    throw new EreError("usage", "Name the language model that explains with --model.");
  const { model } = await planModel(options);
  const plan = await planExtraction(asTeacher(options, model?.tuned));
  const engine = await loadEngine(plan);
  async function* labelled(): AsyncIterable<EventDocument> {
    for await (const document of documents) {
      if (!document.relations)
        throw new EreError(
          "input",
          `Document "${document.id}" has no relations to explain. To find some, use ere extract --explain.`,
        );
      yield toScheme(document, plan.scheme);
    }
  }
  try {
    const explain = (document: EventDocument) => explainDocument(document, engine, plan);
    yield* mapInOrder(labelled(), explain, ({ length }) => length < (engine.documentsAtOnce ?? 1));
  } finally {
    await engine.close();
  }
}
