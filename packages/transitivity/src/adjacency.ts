/** Numbers grouped by node: those of `node` are at `first[node]` up to `first[node + 1]`. */
export interface Adjacency {
  readonly first: Int32Array;
  readonly values: Int32Array;
}

/** A stable counting sort of `values` by `keys`, such as the heads of arcs by their tails. */
export function adjacency(nodes: number, keys: ArrayLike<number>, values: ArrayLike<number>): Adjacency {
  const first = new Int32Array(nodes + 1);
  for (let index = 0; index < keys.length; index++) (first[(keys[index] as number) + 1] as number)++;
  for (let node = 0; node < nodes; node++) (first[node + 1] as number) += first[node] as number;
  const next = first.slice();
  const sorted = new Int32Array(keys.length);
  for (let index = 0; index < keys.length; index++) {
    sorted[(next[keys[index] as number] as number)++] = values[index] as number;
  }
  return { first, values: sorted };
}
