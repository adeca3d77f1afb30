import { causalTimeBankCorpus } from "./causal-timebank/corpus.ts";
import { conllCorpus } from "./conll/corpus.ts";
import type { Corpus } from "./corpus.ts";
import { eventStoryLineCorpus } from "./event-story-line/corpus.ts";
import { hieveCorpus } from "./hieve/corpus.ts";
import { matresCorpus } from "./matres/corpus.ts";
import { mavenEreCorpus } from "./maven-ere/corpus.ts";
import { timemlCorpus } from "./timeml/corpus.ts";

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
