import { at } from "./at.ts";
import { Frontier, type Visit } from "./frontier.ts";
import type { Arc } from "./point-rules.ts";
import { findSpine, runsBackwards, type Spine } from "./spine.ts";

/** Ranks closer than this, relative to their size, are too near the precision of a double to divide. */
const FINEST = 2 ** -50;

/** The spine is found afresh when searches have gone over the graph this many times, so it costs less than they do. */
const SEARCHES_PER_SPINE = 4;

export const GAVE_UP: number[] = [];

/**
 * A growing set of arcs with no cycle through a strict one. It keeps ranks that satisfy every arc, so
 * an arc that agrees with them costs nothing. One that does not is searched from both ends until the
 * two searches meet, which is a cycle, or pass each other, which shows where to put what they found.
 */
export class PointOrder {
  private readonly ranks: Float64Array;
  private readonly later: Frontier;
  private readonly earlier: Frontier;
  private readonly stored: Arc[] = [];
  private spine: Spine | undefined;
  /** Arcs followed since the spine was found. */
  private searched = 0;
  private readonly searchLimit: number;

  /** A search that follows more than `searchLimit` arcs gives up, and returns `GAVE_UP` for its cycle. */
  constructor(points: number, searchLimit = Number.POSITIVE_INFINITY) {
    this.searchLimit = searchLimit;
    this.ranks = new Float64Array(points).map((_, point) => point);
    this.later = new Frontier(this.ranks, 1);
    this.earlier = new Frontier(this.ranks, -1);
  }

  /** Adds all the arcs, or none: then it returns the owners of the other arcs on the cycle, in order. */
  add(arcs: readonly Arc[], owner: number): number[] | undefined {
    // Of the two arcs that say "equal", the one that moves a point goes first. The other then agrees with the ranks.
    const inTurn = arcs.toSorted((one, other) => Number(this.agrees(one)) - Number(this.agrees(other)));
    for (const [added, arc] of inTurn.entries()) {
      const cycle = this.makeRoom(arc);
      if (cycle) {
        this.undo(added);
        return cycle;
      }
      const link = ({ neighbours }: Frontier, from: number, point: number): void => {
        const next = neighbours[from];
        neighbours[from] = { point, strict: arc.strict, owner, next, count: (next?.count ?? 0) + 1 };
      };
      link(this.later, arc.tail, arc.head);
      link(this.earlier, arc.head, arc.tail);
      this.stored.push(arc);
    }
    return undefined;
  }

  /** True proves, without a search, that `add` would refuse the arcs. Nothing added before this may be undone. */
  rulesOut(arcs: readonly Arc[]): boolean {
    if (this.searched > SEARCHES_PER_SPINE * (this.ranks.length + this.stored.length)) {
      this.spine = findSpine(this.ranks.length, this.stored);
      this.searched = 0;
    }
    const { spine } = this;
    return spine !== undefined && arcs.some((arc) => runsBackwards(spine, arc));
  }

  /** Removes the latest arcs. Ranks that satisfied more arcs still satisfy the rest. */
  undo(count: number): void {
    for (const { tail, head } of this.stored.splice(this.stored.length - count)) {
      this.later.neighbours[tail] = this.later.neighbours[tail]?.next;
      this.earlier.neighbours[head] = this.earlier.neighbours[head]?.next;
    }
  }

  private agrees({ tail, head, strict }: Arc): boolean {
    const gap = (this.ranks[head] as number) - (this.ranks[tail] as number);
    return gap > 0 || (gap === 0 && !strict);
  }

  private makeRoom(arc: Arc): number[] | undefined {
    const { ranks, later, earlier } = this;
    const { tail, head, strict } = arc;
    if (this.agrees(arc)) return undefined;
    if (tail === head) return [];

    later.restart(head, strict);
    earlier.restart(tail, strict);
    while (later.rank <= earlier.rank) {
      if (later.cost + earlier.cost > this.searchLimit) return GAVE_UP;
      const met = later.cost <= earlier.cost ? later.scan(earlier) : earlier.scan(later);
      if (!met) continue;
      this.searched += later.work + earlier.work;
      return [...owners(later.visits[met.point]).reverse(), ...owners(earlier.visits[met.point])];
    }
    if (this.tie(later, tail) || this.tie(earlier, head) || this.rearrange(arc)) return undefined;
    this.spread(Array.from(ranks.keys()), 1, 0, 1);
    return this.makeRoom(arc);
  }

  /**
   * Moves what one side scanned to the rank of the arc's other end, if the side got past it with no strict arc.
   * So a point joins any number of equals without a search through them.
   */
  private tie(side: Frontier, end: number): boolean {
    const rank = this.ranks[end] as number;
    const isPast = side.sign * side.rank > side.sign * rank;
    if (!isPast || side.scanned.some((point) => side.visits[point]?.strict)) return false;
    for (const point of side.scanned) this.ranks[point] = rank;
    return true;
  }

  /** Moves the scanned points into one gap between the frontiers. False if no gap is wide enough. */
  private rearrange({ tail, head }: Arc): boolean {
    const { ranks, later, earlier } = this;
    const rankOf = (point: number): number => ranks[point] as number;
    const scanned = [...later.scanned, ...earlier.scanned];
    const slots = scanned.length + 2;
    const lowest = Math.max(earlier.rank, rankOf(head) - slots);
    const highest = Math.min(later.rank, rankOf(tail) + slots);
    const inside = scanned.map(rankOf).filter((rank) => rank > lowest && rank < highest);
    const cuts = new Float64Array([lowest, ...inside, highest]).sort();
    let [low, high] = [lowest, lowest];
    for (let cut = 1; cut < cuts.length; cut++) {
      if (at(cuts, cut) - at(cuts, cut - 1) > high - low) [low, high] = [at(cuts, cut - 1), at(cuts, cut)];
    }
    const step = (high - low) / slots;
    if (step < FINEST * (Math.abs(low) + Math.abs(high) + 1)) return false;

    const rising = [...new Set(later.scanned)].filter((point) => rankOf(point) <= low);
    const sinking = [...new Set(earlier.scanned)].filter((point) => rankOf(point) >= high);
    const middle = low + step * (sinking.length + 1);
    for (const [side, points] of [
      [later, rising],
      [earlier, sinking],
    ] as const) {
      this.spread(
        points.filter((point) => side.visits[point]?.strict),
        side.sign,
        middle,
        step,
      );
      for (const point of points) if (!side.visits[point]?.strict) ranks[point] = middle;
    }
    return true;
  }

  /** Gives the points evenly spaced ranks on one side of `base`, keeping their order and their ties. */
  private spread(points: number[], sign: 1 | -1, base: number, step: number): void {
    const { ranks } = this;
    points.sort((one, other) => sign * ((ranks[one] as number) - (ranks[other] as number)));
    let place = 0;
    let last: number | undefined;
    for (const point of points) {
      if (ranks[point] !== last) place++;
      last = ranks[point];
      ranks[point] = base + sign * place * step;
    }
  }
}

function owners(last: Visit | undefined): number[] {
  const found: number[] = [];
  for (let visit = last; visit?.previous; visit = visit.previous) found.push(visit.owner);
  return found;
}
