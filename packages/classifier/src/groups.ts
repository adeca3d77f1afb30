import { inBatches } from "@erekit/ere-types";
import type { Placed } from "./features.ts";

/** A document of up to this many mentions is one group. */
const WHOLE = 80;
/** A longer one is cut into stretches of about this many. */
const STRETCH = 32;
/** A stretch is scored with this many mentions before it, and a few after, among which its date may be. */
const NEAR = { before: 24, after: 4 };
/** And with the document's first events, which tend to name its main event and that event's cause. */
const LEAD = 12;
/** And with earlier mentions of its words, however far back, whose links it may then share. */
const NAMESAKES = 16;
/** And with the latest times before it. */
const TIMES = 3;

/** What the pair network scores in one run. Numbers are places among the document's mentions. */
export interface Group {
  readonly members: readonly number[];
  /** As `[earlier, later]`. */
  readonly pairs: readonly (readonly [number, number])[];
  /** The stretch of mentions that it answers for. The other members are context. */
  readonly from: number;
  readonly to: number;
}

export const answersFor = ({ from, to }: Group, earlier: number, later: number): boolean =>
  earlier < later && from <= later && later < to;

/** Groups of a bounded size, so that the work is linear. Each has all its pairs, in the order of `network.py`. */
export function* groupMentions(placed: readonly Placed[]): Iterable<Group> {
  const count = placed.length;
  const size = count <= WHOLE ? count : Math.ceil(count / Math.ceil(count / STRETCH));
  const isTime = (at: number): boolean => placed[at]?.mention.kind === "time";
  const lead = placed
    .keys()
    .filter((at) => !isTime(at))
    .take(LEAD)
    .toArray();
  const [firstOf, lastOf] = [new Map<string, number>(), new Map<string, number>()];
  const times: number[] = [];

  for (let from = 0, passed = 0; from < count; from += size) {
    const to = Math.min(count, from + size);
    for (; passed < from - NEAR.before; passed++) {
      const { stem } = placed[passed] as Placed;
      if (isTime(passed)) times.push(passed);
      else firstOf.getOrInsert(stem, lastOf.set(stem, passed).get(stem) as number);
    }
    const stems = placed.slice(from, to).map(({ stem }) => stem);
    const namesakes = new Set(
      [firstOf, lastOf].flatMap((known) => stems.flatMap((stem) => known.get(stem) ?? [])),
    );
    const far = [
      ...lead.filter((at) => at < passed),
      ...namesakes.values().take(NAMESAKES),
      ...times.slice(-TIMES),
    ];
    const near = Array.from({ length: Math.min(count, to + NEAR.after) - passed }, (_, at) => passed + at);
    const members = [...new Set(far.sort((a, b) => a - b)), ...near];
    const pairs = members.flatMap((later, at) =>
      members.slice(0, at + 1).map((earlier) => [earlier, later] as const),
    );
    yield { members, pairs, from, to };
  }
}

const LONE = { near: 40, namesakes: 2, atOnce: 4096 };

/** The pairs that a folder of format 1 was trained on. Its network scores each alone, so any batch will do. */
export function* lonePairs(placed: readonly Placed[]): Iterable<Group> {
  function* all(): Iterable<readonly [number, number]> {
    const namesakes = new Map<string, number[]>();
    for (const [later, { stem }] of placed.entries()) {
      const nearest = Math.max(0, later - LONE.near);
      const sameStem = namesakes.get(stem) ?? [];
      for (let earlier = 0; earlier < Math.min(LEAD, nearest); earlier++) yield [earlier, later];
      for (const earlier of sameStem) if (earlier >= LEAD && earlier < nearest) yield [earlier, later];
      for (let earlier = nearest; earlier < later; earlier++) yield [earlier, later];
      namesakes.set(stem, [...sameStem, later].slice(-LONE.namesakes));
    }
  }
  for (const pairs of inBatches(all(), LONE.atOnce))
    yield { members: [...new Set(pairs.flat())], pairs, from: 0, to: placed.length };
}
