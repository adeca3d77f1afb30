import { floatAt, intAt } from "./at.ts";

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
      if (floatAt(this.priorities, parent) <= priority) break;
      this.move(parent, place);
      place = parent;
    }
    this.items[place] = item;
    this.priorities[place] = priority;
  }

  /** The least item, passing over entries whose priority is no longer the one in `current`. */
  popCurrent(current: Float64Array): number | undefined {
    while (this.size > 0) {
      const priority = floatAt(this.priorities, 0);
      const item = this.pop();
      if (priority === floatAt(current, item)) return item;
    }
    return undefined;
  }

  private pop(): number {
    const top = intAt(this.items, 0);
    const last = --this.size;
    const priority = floatAt(this.priorities, last);
    let place = 0;
    for (let child = 1; child < last; child = 2 * place + 1) {
      if (child + 1 < last && floatAt(this.priorities, child + 1) < floatAt(this.priorities, child)) child++;
      if (floatAt(this.priorities, child) >= priority) break;
      this.move(child, place);
      place = child;
    }
    this.move(last, place);
    return top;
  }

  private move(from: number, to: number): void {
    this.items[to] = intAt(this.items, from);
    this.priorities[to] = floatAt(this.priorities, from);
  }
}
