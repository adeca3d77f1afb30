/** One end of an arc, in the linked list of the point at its other end. */
export interface Neighbour {
  readonly point: number;
  readonly strict: boolean;
  readonly owner: number;
  readonly next: Neighbour | undefined;
  /** The length of the list from here on. */
  readonly count: number;
}

export interface Visit {
  readonly point: number;
  /** The point's rank, negated in a search against the arcs. */
  readonly key: number;
  /** Whether the way here had a strict arc. */
  readonly strict: boolean;
  readonly owner: number;
  readonly previous: Visit | undefined;
}

/** Half of a two-way search: it follows arcs in one direction, nearest rank first. */
export class Frontier {
  readonly neighbours: (Neighbour | undefined)[];
  /** By point: how the current search reached it. */
  readonly visits: (Visit | undefined)[];
  /** The points whose arcs the current search has followed. */
  scanned: number[] = [];
  /** The points and arcs that the current search has gone over. */
  work = 0;
  private heap: Visit[] = [];
  private reached: number[] = [];
  private readonly ranks: Float64Array;
  readonly sign: 1 | -1;

  constructor(ranks: Float64Array, sign: 1 | -1) {
    this.ranks = ranks;
    this.sign = sign;
    this.neighbours = new Array(ranks.length).fill(undefined);
    this.visits = new Array(ranks.length).fill(undefined);
  }

  restart(point: number, strict: boolean): void {
    for (const stale of this.reached) this.visits[stale] = undefined;
    this.heap = [];
    this.reached = [];
    this.scanned = [];
    this.work = 0;
    this.reach(point, strict, -1, undefined);
  }

  /** The rank of the nearest point that is reached but not scanned. */
  get rank(): number {
    return this.sign * (this.heap[0]?.key ?? Number.POSITIVE_INFINITY);
  }

  /** The work done once that point is scanned too. The cheaper side goes next, which spares a hub. */
  get cost(): number {
    return this.work + 1 + (this.neighbours[(this.heap[0] as Visit).point]?.count ?? 0);
  }

  /** Follows the arcs of the nearest point. Returns a visit that meets `other` on a cycle with a strict arc. */
  scan(other: Frontier): Visit | undefined {
    this.work = this.cost;
    const previous = this.pop();
    if (this.visits[previous.point] !== previous) return undefined;
    this.scanned.push(previous.point);
    for (let arc = this.neighbours[previous.point]; arc; arc = arc.next) {
      const strict = previous.strict || arc.strict;
      const known = this.visits[arc.point];
      if (known && (known.strict || !strict)) continue;
      const visit = this.reach(arc.point, strict, arc.owner, previous);
      const met = other.visits[arc.point];
      if (met && (strict || met.strict)) return visit;
    }
    return undefined;
  }

  private reach(point: number, strict: boolean, owner: number, previous: Visit | undefined): Visit {
    const { heap } = this;
    const visit = { point, key: this.sign * (this.ranks[point] as number), strict, owner, previous };
    this.visits[point] = visit;
    this.reached.push(point);
    let slot = heap.length;
    for (; slot > 0 && (heap[(slot - 1) >> 1] as Visit).key > visit.key; slot = (slot - 1) >> 1) {
      heap[slot] = heap[(slot - 1) >> 1] as Visit;
    }
    heap[slot] = visit;
    return visit;
  }

  private pop(): Visit {
    const { heap } = this;
    const top = heap[0] as Visit;
    const last = heap.pop() as Visit;
    let slot = 0;
    for (let child = 1; child < heap.length; child = 2 * slot + 1) {
      if (child + 1 < heap.length && (heap[child + 1] as Visit).key < (heap[child] as Visit).key) child++;
      if ((heap[child] as Visit).key >= last.key) break;
      heap[slot] = heap[child] as Visit;
      slot = child;
    }
    if (heap.length > 0) heap[slot] = last;
    return top;
  }
}
