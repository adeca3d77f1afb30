import { at, floatAt, intAt } from "./at.ts";
import { MinHeap } from "./min-heap.ts";
import { type SparseRows, sparseRows, type WeightedEdge } from "./sparse-rows.ts";

const NONE = -1;

/**
 * The heaviest set of edges that share no row and no column: the Hungarian method on a sparse
 * graph. Rows join one at a time, each by a shortest path that stops as soon as it can.
 */
export function bestMatching(edges: readonly WeightedEdge[]): WeightedEdge[] {
  const matrix = sparseRows(edges);
  const matching = new Matching(matrix);
  for (const row of joiningOrder(matrix)) matching.add(row);
  return matrix.edges.filter(({ row }, edge) => matching.edgeOfRow[row] === edge);
}

/**
 * Heavy rows go first, so that few are displaced later. Equal ones are scattered, since a chain
 * taken in order can be searched back to its start for every row.
 */
function joiningOrder({ start, weightOf, rows }: SparseRows): number[] {
  const meanWeight = new Float64Array(rows);
  const order: number[] = [];
  for (let row = 0; row < rows; row++) {
    const [first, end] = [intAt(start, row), intAt(start, row + 1)];
    for (let edge = first; edge < end; edge++) {
      meanWeight[row] = floatAt(meanWeight, row) + floatAt(weightOf, edge) / (end - first);
    }
    if (end > first) order.push(row);
  }
  const scatter = (row: number): number => Math.imul(row, 0x9e3779b1);
  return order.sort((a, b) => floatAt(meanWeight, b) - floatAt(meanWeight, a) || scatter(a) - scatter(b));
}

/**
 * Columns have prices, 0 while unmatched. Each row holds the edge that gains it most, weight less
 * price, or none if none gains it anything. By duality, such a matching is the best for its rows.
 */
class Matching {
  readonly edgeOfRow: Int32Array;
  private readonly edgeOfColumn: Int32Array;
  private readonly price: Float64Array;
  // By column, for the search in progress: what it costs to displace its row, and by which edge.
  private readonly cost: Float64Array;
  private readonly via: Int32Array;
  private readonly heap: MinHeap;
  private readonly matrix: SparseRows;

  constructor(matrix: SparseRows) {
    this.matrix = matrix;
    this.edgeOfRow = new Int32Array(matrix.rows).fill(NONE);
    this.edgeOfColumn = new Int32Array(matrix.columns).fill(NONE);
    this.price = new Float64Array(matrix.columns);
    this.cost = new Float64Array(matrix.columns).fill(Infinity);
    this.via = new Int32Array(matrix.columns);
    this.heap = new MinHeap(matrix.edges.length);
  }

  /** Dijkstra's algorithm, from the new row to a free column or to a row that gives up its own. */
  add(newRow: number): void {
    const { start, rowOf, columnOf, weightOf } = this.matrix;
    const { edgeOfColumn, price, cost, via, heap } = this;
    const reached: number[] = [];
    // Most steps cost nothing. Their columns skip the heap, and are searched breadth first.
    const level: number[] = [];
    let searched = 0;
    heap.size = 0;

    // Costs are counted from the new row staying unmatched, so a path that pays costs less than 0.
    let [row, costSoFar, gain] = [newRow, -Infinity, 0];
    let [best, lastRow, lastEdge] = [Infinity, NONE, NONE];
    while (costSoFar < best) {
      const giveUp = row === newRow ? 0 : costSoFar + gain;
      if (giveUp < best) [best, lastRow, lastEdge] = [giveUp, row, NONE];
      for (let edge = intAt(start, row), end = intAt(start, row + 1); edge < end; edge++) {
        const unpriced = giveUp - floatAt(weightOf, edge);
        if (unpriced >= best) break;
        const column = intAt(columnOf, edge);
        const total = unpriced + floatAt(price, column);
        if (total >= best || total >= floatAt(cost, column)) continue;
        if (intAt(edgeOfColumn, column) === NONE) {
          [best, lastRow, lastEdge] = [total, row, edge];
          continue;
        }
        if (floatAt(cost, column) === Infinity) reached.push(column);
        cost[column] = total;
        via[column] = edge;
        if (total === costSoFar) level.push(column);
        else heap.push(column, total);
      }

      const column = searched < level.length ? at(level, searched++) : heap.popCurrent(cost);
      if (column === undefined) break;
      const held = intAt(edgeOfColumn, column);
      row = intAt(rowOf, held);
      gain = floatAt(weightOf, held) - floatAt(price, column);
      costSoFar = floatAt(cost, column);
    }

    for (const column of reached) {
      price[column] = floatAt(price, column) + Math.max(0, best - floatAt(cost, column));
      cost[column] = Infinity;
    }
    this.shift(lastRow, lastEdge);
  }

  /** Gives the path's last row its new edge, and each earlier row the column that the next one left. */
  private shift(lastRow: number, lastEdge: number): void {
    const { rowOf, columnOf } = this.matrix;
    for (let row = lastRow, edge = lastEdge; ; row = intAt(rowOf, edge)) {
      const left = intAt(this.edgeOfRow, row);
      this.edgeOfRow[row] = edge;
      if (edge !== NONE) this.edgeOfColumn[intAt(columnOf, edge)] = edge;
      if (left === NONE) return;
      edge = intAt(this.via, intAt(columnOf, left));
    }
  }
}
