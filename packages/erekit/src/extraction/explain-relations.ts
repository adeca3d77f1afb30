import { type Documents, EreError, type EventDocument } from "@erekit/ere-types";
import { chooseDecision, explainDocument } from "@erekit/extract";
import { toScheme } from "@erekit/formats";
import { asJob } from "../jobs/as-job.ts";
import { mapInOrder } from "../jobs/map-in-order.ts";
import { planModel } from "../loading/plan-model.ts";
import { isTunedModel } from "../models/find-model.ts";
import type { AskingOptions } from "../models/model-options.ts";
import type { ExtractOptions } from "./create-extractor.ts";

/** The options with which a model explains given relations. An untuned one is asked as in PSACI, for a sentence each. */
export function asTeacher<Options extends Pick<AskingOptions, "method">>(
  options: Options,
  isTuned: boolean,
): Options {
  return { ...options, method: options.method ?? (isTuned ? undefined : "psaci"), explain: true };
}

/** Labelled documents with a language model's rationale on each relation that it explains, and no relation changed. */
export async function* explainRelations(
  documents: Documents,
  options: ExtractOptions<string>,
): AsyncIterable<EventDocument> {
  if (options.model === undefined && options.server === undefined)
    throw new EreError("usage", "Name the language model that explains with `model`.");
  const { model: name } = options;
  const plan = await planModel(name, asTeacher(options, name !== undefined && isTunedModel(name)));
  const decision = chooseDecision(plan, options);
  async function* labelled(): AsyncIterable<EventDocument> {
    for await (const document of documents) {
      options.signal?.throwIfAborted();
      if (!document.relations)
        throw new EreError(
          "input",
          `Document "${document.id}" has no relations to explain. To find some, use ere extract --explain.`,
        );
      yield toScheme(document, plan.scheme);
    }
  }
  yield* asJob(labelled(), {}, async function* (records, job) {
    await using model = await plan.load(job);
    const explain = (document: EventDocument) => explainDocument(document, model.linker, decision);
    yield* mapInOrder(records, explain, ({ length }) => length < (model.documentsAtOnce ?? 1));
  });
}
