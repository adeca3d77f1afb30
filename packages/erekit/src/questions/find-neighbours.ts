import type { FindNeighbours } from "@erekit/questions";

/** With USearch's HNSW index. One thread builds it, so that the same input gives the same answer. */
export const findNeighbours: FindNeighbours = async (vectors, count) => {
  const { Index, MetricKind, ScalarKind } = await import("usearch");
  const index = new Index({
    dimensions: vectors[0]?.length ?? 1,
    metric: MetricKind.Cos,
    quantization: ScalarKind.I8,
    connectivity: 16,
    expansion_add: 48,
    expansion_search: 32,
    multi: false,
  });
  index.add(BigUint64Array.from(vectors.keys(), BigInt), [...vectors], 1);
  return vectors.map((vector) => Array.from(index.search(vector, count, 1).keys, Number));
};
