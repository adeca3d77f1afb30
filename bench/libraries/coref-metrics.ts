import * as metrics from "@erekit/coref-metrics";
import { type Cases, call, range } from "../harness/index.ts";
import { clusterings } from "../support/clusterings.ts";

const make = (shape: string, mentions: number) => clusterings(mentions).make(shape);
type Pair = ReturnType<typeof make>;

const onDocument = (work: (pair: Pair) => unknown) => ({
  "500 mentions, a good prediction": call((scale) => make("a good prediction", 500 * scale), work),
  "500 mentions, at random": call((scale) => make("random, about 10", 500 * scale), work),
});

const CORPUS = "10 documents of 50";
const corpus = (scale: number): Pair[] => range(10 * scale).map(() => make("a good prediction", 50));
const counts = (scale: number) =>
  corpus(scale).map(({ key, response }) => metrics.countCoreference(key, response));

export const corefMetrics: Cases = {
  scoreCoreference: onDocument(({ key, response }) => metrics.scoreCoreference(key, response)),
  countCoreference: onDocument(({ key, response }) => metrics.countCoreference(key, response)),
  scoreCoreferenceCorpus: { [CORPUS]: call(corpus, metrics.scoreCoreferenceCorpus) },
  sumCoreferenceCounts: { [CORPUS]: call(counts, metrics.sumCoreferenceCounts) },
  scoreCoreferenceCounts: { [CORPUS]: call(counts, (all) => all.map(metrics.scoreCoreferenceCounts)) },
};
