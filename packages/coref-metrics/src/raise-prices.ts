import { at } from "./at.js";
import { FREE, type Market, slack } from "./market.js";
import { MinHeap } from "./min-heap.js";

/**
 * Raises each held column's price until its holder would as soon move or leave. Then every row has
 * a path without slack to a way out. This is Dijkstra's algorithm, run backwards from all ways out.
 */
export function raisePrices(market: Market): void {
  const { rowOf, columnOf, byColumn, price, profit, held, holding } = market;
  const rise = new Float64Array(price.length);
  const settled = new Uint8Array(price.length);
  const heap = new MinHeap(price.length + rowOf.length);
  // Most steps have no slack. They are already in order, so they skip the heap.
  const ready: number[] = [];
  for (let column = 0; column < held.length; column++) {
    if (at(held, column) !== FREE) rise[column] = at(profit, at(rowOf, at(held, column)));
    if (at(rise, column) === 0) ready.push(column);
    else heap.push(column, at(rise, column));
  }

  for (let left = price.length; left > 0; ) {
    const column = ready.pop() ?? heap.pop();
    if (settled[column]) continue;
    settled[column] = 1;
    left--;
    for (let place = at(byColumn.start, column); place < at(byColumn.start, column + 1); place++) {
      const edge = at(byColumn.edges, place);
      const own = at(holding, at(rowOf, edge));
      if (own === FREE) continue;
      const ownColumn = at(columnOf, own);
      const step = slack(market, edge);
      if (at(rise, column) + step >= at(rise, ownColumn)) continue;
      rise[ownColumn] = at(rise, column) + step;
      if (step === 0) ready.push(ownColumn);
      else heap.push(ownColumn, at(rise, ownColumn));
    }
  }
  for (let column = 0; column < price.length; column++) price[column] = at(price, column) + at(rise, column);
}
