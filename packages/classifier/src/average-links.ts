import type { Relation } from "@erekit/ere-types";

/** Confidences are compared in steps of one in so many. */
const STEPS = 100;
/** How many mentions speak for a cluster, which bounds the work of comparing two. */
const SPEAKERS = 6;

/**
 * Gives coreference links the confidences of average-linkage clustering: the mean over the scored pairs of the two
 * clusters that a link joins. One sure pair then cannot chain two events together, at any threshold.
 */
export function averageLinks(
  links: readonly Relation[],
  wasScored: (a: string, b: string) => boolean,
): Relation[] {
  const keyOf = (a: string, b: string): string => JSON.stringify(a < b ? [a, b] : [b, a]);
  const known = new Map(
    links.map(({ source, target, confidence = 1 }) => [keyOf(source, target), confidence]),
  );
  const clusters = new Map<string, string[]>();
  const waiting = Map.groupBy(links, ({ confidence = 1 }) => Math.floor(confidence * STEPS));
  const averaged: Relation[] = [];

  for (let step = STEPS; step > 0; step--) {
    for (const link of waiting.get(step) ?? []) {
      const { source, label, target } = link;
      const [one, other] = [clusters.getOrInsert(source, [source]), clusters.getOrInsert(target, [target])];
      if (one === other) continue;
      const speakers = (end: string, cluster: string[]): string[] => [
        ...new Set([end, ...cluster.slice(0, SPEAKERS)]),
      ];
      const pairs = speakers(source, one).flatMap((a) =>
        speakers(target, other).flatMap((b) => (wasScored(a, b) ? [[a, b] as const] : [])),
      );
      const mean = pairs.reduce((sum, pair) => sum + (known.get(keyOf(...pair)) ?? 0), 0) / pairs.length;
      if (mean * STEPS < step) {
        waiting.getOrInsert(Math.floor(mean * STEPS), []).push(link);
        continue;
      }
      const confidence = Math.min(mean, (step + 1) / STEPS);
      for (const [a, b] of pairs) averaged.push({ source: a, label, target: b, confidence });
      const [large, small] = one.length < other.length ? [other, one] : [one, other];
      for (const id of small) clusters.set(id, large).get(id)?.push(id);
    }
  }
  return averaged;
}
