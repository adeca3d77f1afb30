/** The members of each group that stand for it, so that a merge costs the same however large the groups grow. */
const SAMPLE = 10;

export interface Linkage<T> {
  similarity(a: T, b: T): number;
  /** The least mean similarity between two groups that merge. */
  readonly threshold: number;
  canMerge?(a: readonly T[], b: readonly T[]): boolean;
}

/** Average-link clustering along the given pairs, the most similar first. Groups and members keep the items' order. */
export function agglomerate<T>(
  items: readonly T[],
  pairs: readonly (readonly [T, T])[],
  { similarity, threshold, canMerge }: Linkage<T>,
): T[][] {
  const groupOf = new Map(items.map((item) => [item, [item]]));
  const close = pairs
    .map(([a, b]) => ({ a, b, score: similarity(a, b) }))
    .filter(({ score }) => score >= threshold)
    .sort((one, other) => other.score - one.score);
  // The sizes at which two groups were last found too far apart.
  const refused = new Map<T[], Map<T[], number>>();
  for (const { a, b } of close) {
    const [small, large] = [groupOf.get(a), groupOf.get(b)].sort(bySize) as [T[], T[]];
    const size = small.length + large.length;
    if (small === large || refused.get(small)?.get(large) === size) continue;
    const others = sample(large);
    const mean = (): number => {
      const scores = sample(small).flatMap((one) => others.map((other) => similarity(one, other)));
      return scores.reduce((sum, score) => sum + score) / scores.length;
    };
    if (canMerge?.(small, large) === false || (size > 2 && mean() < threshold)) {
      refused.getOrInsertComputed(small, () => new Map()).set(large, size);
      continue;
    }
    for (const item of small) {
      large.push(item);
      groupOf.set(item, large);
    }
  }
  return [...Map.groupBy(items, (item) => groupOf.get(item)).values()];
}

const bySize = (a: unknown[] = [], b: unknown[] = []): number => a.length - b.length;

/** A few members, from all over the group. */
export const sample = <T>(group: readonly T[]): readonly T[] =>
  group.length <= SAMPLE
    ? group
    : Array.from({ length: SAMPLE }, (_, at) => group[Math.floor((at * group.length) / SAMPLE)] as T);
