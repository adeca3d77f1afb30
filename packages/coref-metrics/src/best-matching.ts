import { at } from "./at.js";
import { FREE, type Market, openMarket, slack, type WeightedEdge } from "./market.js";
import { raisePrices } from "./raise-prices.js";

/**
 * The heaviest set of edges that share no row and no column.
 *
 * This is the Hungarian method on a sparse graph, in rounds that each serve all waiting rows. One
 * search for each row would cross the same ties again and again when the graph is one large component.
 */
export function bestMatching(edges: readonly WeightedEdge[]): WeightedEdge[] {
  const market = openMarket(edges);
  let waiting = [...market.profit.keys()];
  for (let pass = 0; waiting.length > 0; ) {
    if (pass > 0) raisePrices(market);
    updateProfits(market);
    let before: number;
    do {
      before = waiting.length;
      waiting = placeRows(market, waiting, pass++ % 2 === 1);
    } while (waiting.length > 0 && waiting.length < before);
  }
  return edges.filter(({ column }, edge) => market.held[column] === edge);
}

function updateProfits({ rowOf, columnOf, weight, price, profit }: Market): void {
  profit.fill(0);
  for (let edge = 0; edge < weight.length; edge++) {
    const gain = at(weight, edge) - at(price, at(columnOf, edge));
    if (gain > at(profit, at(rowOf, edge))) profit[at(rowOf, edge)] = gain;
  }
}

/**
 * Places rows along disjoint paths without slack, depth first, and returns those still waiting.
 * Reversing the order of edges on alternate passes keeps the search out of the same dead ends.
 */
function placeRows(market: Market, waiting: readonly number[], reversed: boolean): number[] {
  const { rowOf, columnOf, byRow, profit, held, holding } = market;
  const visited = new Uint8Array(held.length);
  const tried = new Int32Array(profit.length);
  const holder = (edge: number): number => at(rowOf, at(held, at(columnOf, edge)));

  const wayOut = (row: number): number => {
    for (let place = at(byRow.start, row); place < at(byRow.start, row + 1); place++) {
      const edge = at(byRow.edges, place);
      if (at(held, at(columnOf, edge)) === FREE && slack(market, edge) === 0) return edge;
    }
    return FREE;
  };

  const nextStep = (row: number): number => {
    const [first, end] = [at(byRow.start, row), at(byRow.start, row + 1)];
    while (at(tried, row) < end - first) {
      const edge = at(byRow.edges, reversed ? end - 1 - at(tried, row) : first + at(tried, row));
      tried[row] = at(tried, row) + 1;
      if (!visited[at(columnOf, edge)] && slack(market, edge) === 0) return edge;
    }
    return FREE;
  };

  const take = (edge: number): void => {
    held[at(columnOf, edge)] = edge;
    holding[at(rowOf, edge)] = edge;
  };

  const place = (start: number): boolean => {
    const path: number[] = [];
    for (let row = start; ; ) {
      const exit = at(tried, row) === 0 ? wayOut(row) : FREE;
      if (exit !== FREE || at(profit, row) === 0) {
        if (exit === FREE) holding[row] = FREE;
        else take(exit);
        path.forEach(take);
        return true;
      }
      const edge = nextStep(row);
      if (edge !== FREE) {
        visited[at(columnOf, edge)] = 1;
        path.push(edge);
        row = holder(edge);
        continue;
      }
      const back = path.pop();
      if (back === undefined) return false;
      row = at(rowOf, back);
    }
  };

  return waiting.filter((row) => !place(row));
}
