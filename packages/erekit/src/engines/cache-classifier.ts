import type { Classifier } from "@erekit/classifier";
import type { WorkCache } from "@erekit/store";

/** The classifier, run only on what it has not read before. `identity` is all else that its results depend on. */
export function cacheClassifier(classifier: Classifier, cache: WorkCache, identity: unknown): Classifier {
  async function once<T>(text: string, key: unknown, work: () => Promise<T>): Promise<T> {
    const shelf = cache([identity, text]);
    const kept = shelf.get<T>(key);
    if (kept) return kept;
    const result = await work();
    shelf.set(key, result);
    return result;
  }

  const { tagger, link } = classifier;
  return {
    ...classifier,
    tagger: tagger && ((text) => once(text, "mentions", () => tagger(text))),
    link: (passage, tasks) =>
      once(passage.text, [passage.mentions, tasks.map(({ name }) => name)], () => link(passage, tasks)),
  };
}
