import { at } from "./at.js";

export interface WeightedEdge {
  readonly row: number;
  readonly column: number;
  /** Above 0. */
  readonly weight: number;
}

/** The edges of node `n` are `edges[start[n]]` up to `edges[start[n + 1]]`. */
export interface Adjacency {
  readonly start: Int32Array;
  readonly edges: Int32Array;
}

/**
 * A matching in progress, with its duals: rows buy columns. A row's profit is the most that it can
 * gain, weight less price, or 0. A row only holds a column that gains it that much, and a column
 * that nobody holds costs 0, so the matching is the best once every row holds one or has no profit.
 */
export interface Market {
  readonly rowOf: Int32Array;
  readonly columnOf: Int32Array;
  readonly weight: Float64Array;
  readonly byRow: Adjacency;
  readonly byColumn: Adjacency;
  readonly price: Float64Array;
  readonly profit: Float64Array;
  /** By column, the edge that holds it, or FREE. */
  readonly held: Int32Array;
  /** By row, the edge that it holds, or FREE. */
  readonly holding: Int32Array;
}

export const FREE = -1;

/** Weights become whole numbers up to this, so that ties are exact and no sum is rounded. */
const RESOLUTION = 2 ** 50;

export function openMarket(edges: readonly WeightedEdge[]): Market {
  const rowOf = new Int32Array(edges.length);
  const columnOf = new Int32Array(edges.length);
  const weight = new Float64Array(edges.length);
  const heaviest = edges.reduce((most, edge) => Math.max(most, edge.weight), 0);
  const scale = RESOLUTION / 2 ** Math.ceil(Math.log2(heaviest));
  edges.forEach((edge, index) => {
    rowOf[index] = edge.row;
    columnOf[index] = edge.column;
    weight[index] = Math.round(edge.weight * scale);
  });
  const byRow = adjacency(rowOf);
  const byColumn = adjacency(columnOf);
  const price = new Float64Array(byColumn.start.length - 1);
  const profit = new Float64Array(byRow.start.length - 1);
  const held = new Int32Array(price.length).fill(FREE);
  const holding = new Int32Array(profit.length).fill(FREE);
  return { rowOf, columnOf, weight, byRow, byColumn, price, profit, held, holding };
}

/** How much less than its profit a row would gain by an edge. */
export function slack(market: Market, edge: number): number {
  const { profit, price, weight, rowOf, columnOf } = market;
  return at(profit, at(rowOf, edge)) + at(price, at(columnOf, edge)) - at(weight, edge);
}

function adjacency(nodeOf: Int32Array): Adjacency {
  const nodes = nodeOf.reduce((most, node) => Math.max(most, node + 1), 0);
  const start = new Int32Array(nodes + 1);
  for (const node of nodeOf) start[node] = at(start, node) + 1;
  for (let node = 1; node <= nodes; node++) start[node] = at(start, node) + at(start, node - 1);
  const edges = new Int32Array(nodeOf.length);
  for (let edge = nodeOf.length - 1; edge >= 0; edge--) {
    const node = at(nodeOf, edge);
    start[node] = at(start, node) - 1;
    edges[at(start, node)] = edge;
  }
  return { start, edges };
}
