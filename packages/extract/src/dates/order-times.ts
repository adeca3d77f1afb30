import type { Relation } from "@erekit/ere-types";
import type { TimeLabels } from "../time-labels.ts";
import { inUtc, type Period } from "./period.ts";
import type { ResolvedTime } from "./resolve-times.ts";

/** An order that rests on a weekday or an anchor is a little less sure than one of two full dates. */
const CONFIDENCE = { stated: 1, inferred: 0.95 };
/** How many other times each is compared with, which bounds its edges. */
const LOOK_BACK = 8;

type Placed = ResolvedTime & Period;

/** A few edges for each time, from which the order of all that can be compared follows. */
export function orderTimes(times: readonly ResolvedTime[], labels: TimeLabels): Relation[] {
  const usual = times.find(({ period }) => period?.zone)?.period?.zone;
  const placed = times.flatMap((time): Placed[] =>
    time.period && !Number.isNaN(time.period.start) ? [{ ...time, ...inUtc(time.period, usual) }] : [],
  );
  const frames = Map.groupBy(placed, ({ frame }) => frame.id);
  return [...frames.values()].flatMap((frame) => orderFrame(frame, labels));
}

function orderFrame(times: Placed[], { before, contains, simultaneous }: TimeLabels): Relation[] {
  const edges: Relation[] = [];
  const add = (from: Placed, label: string | undefined, to: Placed): void => {
    const confidence = from.isStated && to.isStated ? CONFIDENCE.stated : CONFIDENCE.inferred;
    if (label) edges.push({ source: from.mention.id, label, target: to.mention.id, confidence });
  };
  const wholeFirst = (a: Placed, b: Placed): number => Number(a.isPart ?? false) - Number(b.isPart ?? false);

  const distinct: Placed[] = [];
  let last: Placed | undefined;
  for (const time of times.sort((a, b) => a.start - b.start || b.end - a.end || wholeFirst(a, b))) {
    if (simultaneous && last && !time.isPart && last.start === time.start && last.end === time.end)
      add(last, simultaneous, time);
    else distinct.push(time);
    last = time;
  }

  // From its end, this lists the latest to finish first, and a whole before its parts.
  const byEnd = distinct.toSorted((a, b) => a.end - b.end || b.start - a.start || wholeFirst(b, a));
  let ended = 0;
  let open: Placed[] = [];
  for (const time of distinct) {
    open = open.filter(({ end }) => end > time.start).slice(-LOOK_BACK);
    const whole = contains ? open.findLast((other) => holds(other, time)) : undefined;
    if (whole) add(whole, contains, time);
    if (!time.isPart) open.push(time);

    while ((byEnd[ended]?.end ?? Infinity) <= time.start) ended++;
    const linked: Placed[] = [];
    for (const earlier of byEnd.slice(Math.max(0, ended - LOOK_BACK), ended).reverse()) {
      const follows =
        (whole && earlier.end <= whole.start) ||
        linked.some((other) => earlier.end <= other.start || (contains && holds(other, earlier)));
      if (follows) continue;
      add(earlier, before, time);
      linked.push(earlier);
    }
  }
  return edges;
}

const holds = (whole: Placed, part: Placed): boolean =>
  !whole.isPart &&
  whole.start <= part.start &&
  part.end <= whole.end &&
  (part.isPart || part.end - part.start < whole.end - whole.start);
