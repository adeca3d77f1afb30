import { dot, type FindNeighbours } from "./sentence-encoder.ts";

/** Up to so many vectors, comparing every pair is as quick as an index, and exact. */
const FEW = 1000;

const compareAll: FindNeighbours = async (vectors, count) =>
  vectors.map((vector) => {
    const scores = vectors.map((other) => dot(vector, other));
    return [...scores.keys()].sort((a, b) => (scores[b] as number) - (scores[a] as number)).slice(0, count);
  });

/** Each item with its `count` nearest, every pair once. */
export async function nearPairs<T>(
  items: readonly T[],
  vectorOf: (item: T) => Float32Array,
  count: number,
  findNeighbours: FindNeighbours = compareAll,
): Promise<[T, T][]> {
  const near = await (items.length > FEW ? findNeighbours : compareAll)(items.map(vectorOf), count + 1);
  return near.flatMap((others, one) =>
    others
      .filter((other) => other > one || (other < one && !near[other]?.includes(one)))
      .map((other): [T, T] => [items[one] as T, items[other] as T]),
  );
}
