import type { Model } from "@erekit/ere-types";
import type { WorkCache } from "@erekit/store";

/** The classifier, run only on what it has not read before. `identity` is all else that its results depend on. */
export function cacheClassifier(classifier: Model, cache: WorkCache, identity: unknown): Model {
  async function once<T>(text: string, key: unknown, work: () => Promise<T>): Promise<T> {
    const bucket = cache([identity, text]);
    const kept = bucket.get<T>(key);
    if (kept) return kept;
    const result = await work();
    bucket.set(key, result);
    return result;
  }

  const { tagger, linker } = classifier;
  return {
    ...classifier,
    tagger: tagger && ((text) => once(text, "mentions", () => tagger(text))),
    linker: {
      fits: linker.fits,
      link: (passage, tasks, options) =>
        once(passage.text, [passage.mentions, tasks.map(({ name }) => name), options?.floors], () =>
          linker.link(passage, tasks, options),
        ),
    },
  };
}
