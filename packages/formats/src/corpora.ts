import { causalTimeBankCorpus } from "./causal-timebank/corpus.js";
import { conllCorpus } from "./conll/corpus.js";
import type { Corpus } from "./corpus.js";
import { eventStoryLineCorpus } from "./event-story-line/corpus.js";
import { hieveCorpus } from "./hieve/corpus.js";
import { matresCorpus } from "./matres/corpus.js";
import { mavenEreCorpus } from "./maven-ere/corpus.js";
import { timemlCorpus } from "./timeml/corpus.js";

export const corpora: readonly Corpus[] = [
  mavenEreCorpus,
  matresCorpus,
  hieveCorpus,
  eventStoryLineCorpus,
  causalTimeBankCorpus,
  timemlCorpus,
  conllCorpus,
];

/** The corpus whose scheme has this name, such as a document's `scheme`. */
export function findCorpus(name: string | undefined): Corpus | undefined {
  return corpora.find((corpus) => corpus.scheme.name === name);
}
