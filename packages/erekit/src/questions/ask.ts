import { type EventDocument, silentReporter } from "@erekit/ere-types";
import * as questions from "@erekit/questions";
import { extractAll, type JobOptions } from "../extraction/extract.ts";
import { loadScheme } from "../input/load-scheme.ts";
import { withProgress } from "../jobs/progress.ts";
import { type Inputs, takeShare } from "../jobs/take-share.ts";
import { findNeighbours } from "./find-neighbours.ts";
import { openEncoder } from "./open-encoder.ts";

/** The options of `extractAll` apply to the inputs that are not graphs yet. */
export interface AskOptions extends Omit<JobOptions, "limit" | "shard"> {
  /** A folder with a copy of the sentence encoder, or one that is open. Default: it is downloaded once. */
  readonly encoder?: string | questions.SentenceEncoder | undefined;
  /** Told of each graph, as it is read or made. */
  readonly onGraph?: ((graph: EventDocument) => void) | undefined;
}

/** What led to the event that a question means. The inputs are texts, documents or graphs. */
export const why = (question: string, inputs: Inputs, options: AskOptions = {}): Promise<questions.Why> =>
  ask(inputs, options, (graphs, tools) => questions.why(question, graphs, tools));

/** One timeline over all the inputs, in which the reports of one event are merged. */
export const timeline = (inputs: Inputs, options: AskOptions = {}): Promise<questions.Timeline> =>
  ask(inputs, options, questions.timeline);

/** The causes that two or more of the inputs give, grouped by meaning. */
export const causes = (
  inputs: Inputs,
  { similarity, ...options }: AskOptions & Pick<questions.CausesOptions, "similarity"> = {},
): Promise<questions.Causes> =>
  ask(inputs, options, (graphs, tools) => questions.causes(graphs, { ...tools, similarity }));

async function ask<Result>(
  inputs: Inputs,
  { encoder, onGraph, ...options }: AskOptions,
  answer: (graphs: AsyncIterable<EventDocument>, tools: questions.QuestionOptions) => Promise<Result>,
): Promise<Result> {
  async function* graphs(): AsyncIterable<EventDocument> {
    for await (const graph of asGraphs(inputs, options)) {
      options.signal?.throwIfAborted();
      onGraph?.(graph);
      yield graph;
    }
  }
  const scheme = options.scheme === undefined ? undefined : await loadScheme(options.scheme);
  await using own = openEncoder(typeof encoder === "string" ? encoder : undefined, options.reporter);
  return await answer(graphs(), {
    encoder: typeof encoder === "object" ? encoder : own,
    findNeighbours,
    scheme,
  });
}

/** The graphs among the inputs as they are, and then those of the texts. No model loads unless there is a text. */
export async function* asGraphs(inputs: Inputs, options: JobOptions): AsyncIterable<EventDocument> {
  const texts = [];
  for await (const record of takeShare(inputs, {})) {
    if ("relations" in record && record.relations) yield record;
    else texts.push(record);
  }
  if (texts.length === 0) return;
  yield* withProgress(
    extractAll(texts, options),
    options.reporter ?? silentReporter,
    async () => texts.length,
  );
}
