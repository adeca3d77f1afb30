import type { Arc } from "./point-rules.js";

/** An arc in two linked lists: that of its tail, and that of its head. */
interface Stored extends Arc {
  readonly owner: number;
  readonly nextOut: Stored | undefined;
  readonly nextIn: Stored | undefined;
}

interface Visit {
  readonly point: number;
  /** Whether the way here had a strict arc. */
  readonly strict: boolean;
  readonly owner: number;
  readonly previous?: Visit;
}

/** Ranks closer than this, relative to their size, are too near the precision of a double to divide. */
const FINEST = 2 ** -48;

/**
 * A growing set of arcs with no cycle through a strict one. It keeps ranks that satisfy every arc, so
 * an arc that agrees with them costs nothing, and one that does not is searched only between its ends.
 */
export class PointOrder {
  private readonly ranks: Float64Array;
  private readonly lastOut: (Stored | undefined)[];
  private readonly lastIn: (Stored | undefined)[];
  private readonly stored: Stored[] = [];

  constructor(points: number) {
    this.ranks = new Float64Array(points).map((_, point) => point);
    this.lastOut = new Array(points).fill(undefined);
    this.lastIn = new Array(points).fill(undefined);
  }

  /** Adds all the arcs, or none: then it returns the owners of the other arcs on the cycle, in order. */
  add(arcs: readonly Arc[], owner: number): number[] | undefined {
    for (const [added, arc] of arcs.entries()) {
      const cycle = this.makeRoom(arc);
      if (cycle) {
        this.undo(added);
        return cycle;
      }
      const { tail, head, strict } = arc;
      const stored = { tail, head, strict, owner, nextOut: this.lastOut[tail], nextIn: this.lastIn[head] };
      this.lastOut[tail] = this.lastIn[head] = stored;
      this.stored.push(stored);
    }
    return undefined;
  }

  /** Removes the latest arcs. Ranks that satisfied more arcs still satisfy the rest. */
  undo(count: number): void {
    for (const arc of this.stored.splice(this.stored.length - count).reverse()) {
      this.lastOut[arc.tail] = arc.nextOut;
      this.lastIn[arc.head] = arc.nextIn;
    }
  }

  /** Moves the head's successors up or the tail's predecessors down, whichever is less work. */
  private makeRoom(arc: Arc): number[] | undefined {
    const gap = (this.ranks[arc.head] as number) - (this.ranks[arc.tail] as number);
    if (gap > 0 || (gap === 0 && !arc.strict)) return undefined;
    for (let budget = 32; ; budget *= 4) {
      const outcome = this.shift(arc, 1, budget) || this.shift(arc, -1, budget);
      if (outcome) return outcome === true ? undefined : outcome;
    }
  }

  /** True when the arc now fits, false when that takes more than `budget` steps, or else a cycle. */
  private shift(arc: Arc, sign: 1 | -1, budget: number): boolean | number[] {
    const { ranks } = this;
    const up = sign === 1;
    const [origin, anchor] = up ? [arc.head, arc.tail] : [arc.tail, arc.head];
    const base = sign * (ranks[anchor] as number);
    const queue: Visit[] = [];
    const reached = new Map<number, boolean>();
    const closes = (visit: Visit): boolean => {
      queue.push(visit);
      reached.set(visit.point, visit.strict);
      return visit.point === anchor && visit.strict;
    };
    if (closes({ point: origin, strict: arc.strict, owner: -1 })) return [];

    let limit = Number.POSITIVE_INFINITY;
    let steps = 0;
    for (const previous of queue) {
      let next = (up ? this.lastOut : this.lastIn)[previous.point];
      for (; next; next = up ? next.nextOut : next.nextIn) {
        if (++steps > budget) return false;
        const point = up ? next.head : next.tail;
        const rank = sign * (ranks[point] as number);
        if (rank > base) {
          limit = Math.min(limit, rank);
          continue;
        }
        const strict = previous.strict || next.strict;
        const known = reached.get(point);
        if (known === true || known === strict) continue;
        const visit = { point, strict, owner: next.owner, previous };
        if (closes(visit)) return up ? owners(visit).reverse() : owners(visit);
      }
    }

    const later = [...reached.keys()].filter((point) => reached.get(point));
    const step = Math.min(1, (limit - base) / (later.length + 1));
    if (step < FINEST * (Math.abs(base) + later.length + 1)) {
      this.spread(Array.from(ranks.keys()), 1, 0, 1);
      return this.shift(arc, sign, budget);
    }
    this.spread(later, sign, base, step);
    for (const [point, strict] of reached) if (!strict) ranks[point] = sign * base;
    return true;
  }

  /** Gives the points evenly spaced ranks beyond `base`, keeping their order and their ties. */
  private spread(points: number[], sign: 1 | -1, base: number, step: number): void {
    const { ranks } = this;
    points.sort((one, other) => sign * ((ranks[one] as number) - (ranks[other] as number)));
    let place = 0;
    let last: number | undefined;
    for (const point of points) {
      if (ranks[point] !== last) place++;
      last = ranks[point];
      ranks[point] = sign * (base + place * step);
    }
  }
}

function owners(last: Visit): number[] {
  const found: number[] = [];
  for (let visit = last; visit.previous; visit = visit.previous) found.push(visit.owner);
  return found;
}
