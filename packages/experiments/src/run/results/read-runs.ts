import { join } from "node:path";
import type { EventDocument } from "@erekit/ere-types";
import { readDocuments } from "erekit";
import type { Run } from "../plan/plan-experiment.ts";
import { PREDICTED } from "../stages/prediction-stage.ts";

// Each seed tests on every document again, so when runs are pooled, an id starts with the run's seed.

export const withoutSeed = (id: string): string => id.slice(id.indexOf("/") + 1);

export const predictionFiles = ({ plan }: Run): string[] =>
  plan?.predictions.map(({ folder }) => join(folder, PREDICTED)) ?? [];

export const readGold = (runs: readonly Run[]): AsyncIterable<EventDocument> =>
  pool(runs, ({ fold }) => readDocuments([fold.split.test.path]));

export const readPredicted = (runs: readonly Run[]): AsyncIterable<EventDocument> =>
  pool(runs, (run) => joinTasks(predictionFiles(run)));

async function* pool(
  runs: readonly Run[],
  read: (run: Run) => AsyncIterable<EventDocument>,
): AsyncIterable<EventDocument> {
  for (const run of runs)
    for await (const document of read(run)) yield { ...document, id: `${run.seed}/${document.id}` };
}

/** One graph from each document's graphs of different tasks. The files are in one order. */
async function* joinTasks(paths: readonly string[]): AsyncIterable<EventDocument> {
  const files = paths.map((path) => readDocuments([path])[Symbol.asyncIterator]());
  for (;;) {
    const graphs: EventDocument[] = (await Promise.all(files.map((file) => file.next()))).flatMap((next) =>
      next.done ? [] : [next.value],
    );
    if (!graphs[0]) return;
    yield {
      ...graphs[0],
      relations: graphs.flatMap(({ relations = [] }) => relations),
      clusters: graphs.flatMap(({ clusters = [] }) => clusters),
      annotated: { tasks: graphs.flatMap(({ annotated }) => annotated?.tasks ?? []) },
      problems: graphs.flatMap(({ problems = [] }) => problems),
    };
  }
}
