import { at } from "./at.js";

/** A binary heap of whole numbers. An item may be pushed again with a lower priority. */
export class MinHeap {
  private readonly items: Int32Array;
  private readonly priorities: Float64Array;
  size = 0;

  constructor(capacity: number) {
    this.items = new Int32Array(capacity);
    this.priorities = new Float64Array(capacity);
  }

  push(item: number, priority: number): void {
    let place = this.size++;
    while (place > 0) {
      const parent = (place - 1) >> 1;
      if (at(this.priorities, parent) <= priority) break;
      this.move(parent, place);
      place = parent;
    }
    this.items[place] = item;
    this.priorities[place] = priority;
  }

  pop(): number {
    const top = at(this.items, 0);
    const last = --this.size;
    const priority = at(this.priorities, last);
    let place = 0;
    for (let child = 1; child < last; child = 2 * place + 1) {
      if (child + 1 < last && at(this.priorities, child + 1) < at(this.priorities, child)) child++;
      if (at(this.priorities, child) >= priority) break;
      this.move(child, place);
      place = child;
    }
    this.move(last, place);
    return top;
  }

  private move(from: number, to: number): void {
    this.items[to] = at(this.items, from);
    this.priorities[to] = at(this.priorities, from);
  }
}
