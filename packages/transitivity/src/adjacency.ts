/** Arcs grouped by the node that they leave: those of `node` are `first[node]` up to `first[node + 1]`. */
export interface Adjacency {
  readonly first: Int32Array;
  /** By position: the node that the arc enters. */
  readonly heads: Int32Array;
  /** By position: the arc's index in the input. */
  readonly arcs: Int32Array;
}

/** A stable counting sort of arcs by tail. */
export function adjacency(nodes: number, tails: ArrayLike<number>, heads: ArrayLike<number>): Adjacency {
  const first = new Int32Array(nodes + 1);
  for (let arc = 0; arc < tails.length; arc++) (first[(tails[arc] as number) + 1] as number)++;
  for (let node = 0; node < nodes; node++) (first[node + 1] as number) += first[node] as number;
  const next = first.slice();
  const sorted = { first, heads: new Int32Array(tails.length), arcs: new Int32Array(tails.length) };
  for (let arc = 0; arc < tails.length; arc++) {
    const position = (next[tails[arc] as number] as number)++;
    sorted.heads[position] = heads[arc] as number;
    sorted.arcs[position] = arc;
  }
  return sorted;
}
