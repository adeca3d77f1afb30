import type { Corpus } from "./corpus.js";
import { mavenEreCorpus } from "./maven-ere/corpus.js";

export const corpora: readonly Corpus[] = [mavenEreCorpus];

/** The corpus whose scheme has this name, such as a document's `scheme`. */
export function findCorpus(name: string | undefined): Corpus | undefined {
  return corpora.find((corpus) => corpus.scheme.name === name);
}
