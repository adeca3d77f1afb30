import { countCoreference, sumCoreferenceCounts } from "./counts.ts";
import type {
  Clusters,
  CoreferenceCounts,
  CoreferenceDocument,
  CoreferenceOptions,
  CoreferenceScores,
  Score,
  Tally,
} from "./types.ts";

/** Scores one document's predicted clusters (the response) against gold (the key). */
export function scoreCoreference(
  key: Clusters,
  response: Clusters,
  options: CoreferenceOptions = {},
): CoreferenceScores {
  return scoreCoreferenceCounts(countCoreference(key, response, options));
}

/** Pools counts over documents, as the CoNLL scorer does. Mention ids are local to each document. */
export function scoreCoreferenceCorpus(
  documents: Iterable<CoreferenceDocument>,
  options: CoreferenceOptions = {},
): CoreferenceScores {
  return scoreCoreferenceCounts(sumCoreferenceCounts(countEach(documents, options)));
}

function* countEach(documents: Iterable<CoreferenceDocument>, options: CoreferenceOptions) {
  let index = 0;
  for (const { key, response } of documents) {
    try {
      yield countCoreference(key, response, options);
    } catch (error) {
      if (error instanceof Error) error.message = `Document ${index}: ${error.message}`;
      throw error;
    }
    index++;
  }
}

export function scoreCoreferenceCounts(counts: CoreferenceCounts): CoreferenceScores {
  const [muc, b3, ceafe] = [divide(counts.muc), divide(counts.b3), divide(counts.ceafe)];
  // As in the reference scorer, a half of BLANC that the key has no pair for is left out.
  const halves = [counts.links, counts.nonLinks].filter((half) => half.keyTotal > 0);
  return {
    muc,
    b3,
    ceafe,
    ceafm: divide(counts.ceafm),
    blanc: mean(halves.map(divide)),
    lea: divide(counts.lea),
    conll: mean([muc, b3, ceafe]).f1,
  };
}

const ratio = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

function divide(tally: Tally): Score {
  const precision = ratio(tally.responseCredit, tally.responseTotal);
  const recall = ratio(tally.keyCredit, tally.keyTotal);
  return { precision, recall, f1: ratio(2 * precision * recall, precision + recall) };
}

function mean(scores: readonly Score[]): Score {
  const of = (field: keyof Score): number =>
    ratio(
      scores.reduce((total, score) => total + score[field], 0),
      scores.length,
    );
  return { precision: of("precision"), recall: of("recall"), f1: of("f1") };
}
