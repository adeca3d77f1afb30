import { intAt } from "./at.ts";

export interface WeightedEdge {
  readonly row: number;
  readonly column: number;
  /** Above 0. */
  readonly weight: number;
}

/** A sparse matrix. Row `r` has the edges from `start[r]` up to `start[r + 1]`, heaviest first. */
export interface SparseRows {
  readonly edges: readonly WeightedEdge[];
  readonly start: Int32Array;
  readonly rowOf: Int32Array;
  readonly columnOf: Int32Array;
  /** Scaled to whole numbers, so that ties are exact and no sum is rounded. */
  readonly weightOf: Float64Array;
  readonly rows: number;
  readonly columns: number;
}

const RESOLUTION = 2 ** 50;

export function sparseRows(unsorted: readonly WeightedEdge[]): SparseRows {
  const edges = [...unsorted].sort((a, b) => a.row - b.row || b.weight - a.weight);
  const largest = (field: keyof WeightedEdge) => edges.reduce((most, edge) => Math.max(most, edge[field]), 0);
  const [rows, columns] = [largest("row") + 1, largest("column") + 1];
  const scale = RESOLUTION / 2 ** Math.ceil(Math.log2(largest("weight")));

  const start = new Int32Array(rows + 1);
  const rowOf = new Int32Array(edges.length);
  const columnOf = new Int32Array(edges.length);
  const weightOf = new Float64Array(edges.length);
  edges.forEach(({ row, column, weight }, edge) => {
    start[row + 1] = intAt(start, row + 1) + 1;
    rowOf[edge] = row;
    columnOf[edge] = column;
    weightOf[edge] = Math.round(weight * scale);
  });
  for (let row = 0; row < rows; row++) start[row + 1] = intAt(start, row + 1) + intAt(start, row);
  return { edges, start, rowOf, columnOf, weightOf, rows, columns };
}
