/** The items in arrays of at most `size`, taken only as they are needed. */
export function* inBatches<T>(items: Iterable<T>, size: number): Iterable<T[]> {
  const batch: T[] = [];
  for (const item of items) if (batch.push(item) === size) yield batch.splice(0);
  if (batch.length > 0) yield batch;
}
