import { type DocumentInput, type EventGraph, parseDocument } from "@erekit/ere-types";
import { asJob } from "../jobs/as-job.ts";
import { runJob } from "../jobs/run-job.ts";
import { type Inputs, type Share, takeShare } from "../jobs/take-share.ts";
import { type DefaultSource, isModel, type LabelOf, type ModelSource } from "../loading/load-model.ts";
import { isPlan, type PlanSource } from "../loading/plan-model.ts";
import { createExtractor, type ExtractOptions } from "./create-extractor.ts";

/** One text's event graph. Given a model's name, it loads the model each time: for many texts, use `loadModel`. */
export async function extract<
  const Source extends ModelSource = DefaultSource,
  SchemeName extends string | undefined = undefined,
>(
  input: string | DocumentInput,
  options?: ExtractOptions<Source, SchemeName>,
): Promise<EventGraph<LabelOf<Source, SchemeName>>> {
  const document = parseDocument(typeof input === "string" ? { text: input } : input, {
    defaultId: "document",
  });
  await using extractor = await createExtractor(options);
  return await extractor.extract(document);
}

export interface JobOptions<Source = ModelSource, SchemeName extends string | undefined = string | undefined>
  extends ExtractOptions<Source, SchemeName>,
    Share {}

/** For what needs a model's name, and cannot use one that is loaded. */
export type NamedJobOptions = JobOptions<PlanSource>;

/**
 * Streams each document's event graph, in order. One that fails says so in its `problems`, and the rest go on.
 * The model loads once there is a first document.
 */
export function extractAll<
  const Source extends ModelSource = DefaultSource,
  SchemeName extends string | undefined = undefined,
>(
  inputs: Inputs,
  options?: JobOptions<Source, SchemeName>,
): AsyncIterable<EventGraph<LabelOf<Source, SchemeName>>>;
export async function* extractAll(inputs: Inputs, options: JobOptions = {}): AsyncIterable<EventGraph> {
  const { model, signal } = options;
  // A job may be killed and run again, so even a classifier's work is worth keeping.
  const cache = options.cache ?? (isModel(model) || isPlan(model) ? undefined : true);
  const graphs = asJob(takeShare(inputs, options), options, (records, job) =>
    runJob(records, () => createExtractor({ ...options, cache, job }), { isServed: true }),
  );
  for await (const graph of graphs) {
    signal?.throwIfAborted();
    yield graph as EventGraph;
  }
}
