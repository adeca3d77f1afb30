import {
  type EventDetails,
  hasDirectLinks,
  type LinkOptions,
  type Links,
  type Mention,
  type Relation,
  type Task,
} from "@erekit/ere-types";
import type { ClassifierSettings } from "@erekit/store";
import { averageLinks } from "./average-links.ts";
import { readDetails } from "./details.ts";
import { type Placed, placeMentions } from "./features.ts";
import { answersFor, groupMentions, lonePairs } from "./groups.ts";
import type { Networks, Reading } from "./networks.ts";
import { headsOf, likeliest } from "./pair-classes.ts";
import { trackScoredWindows } from "./scored-windows.ts";
import { eventProbability } from "./tags.ts";

/** A less likely coreference link counts as 0 in a mean. */
const LEAST_AVERAGED = 0.01;
/** In mentions. Nearly every pair has some order, so a long document keeps only those of neighbours. */
const LONG_DOCUMENT = 150;
const ORDERED_NEIGHBOURS = { alone: 12, grouped: 24 };

interface Scorer {
  readonly networks: Networks;
  readonly settings: ClassifierSettings;
}

/** Scores the pairs of a text that the encoder has read, a group at a time. */
export async function linkMentions(
  { networks, settings }: Scorer,
  reading: Reading,
  mentions: readonly Mention[],
  tasks: readonly Task[],
  { floors = {}, signal }: LinkOptions,
): Promise<Links> {
  const isGrouped = settings.version > 1;
  const asked = headsOf(settings.scheme).filter(({ task }) => tasks.some(({ name }) => name === task.name));
  const reachingFar = asked.filter(({ task }) => !task.kinds.includes("time"));
  if (reading.layout.words.length === 0) return { pairs: [], problems: [] };
  const placed = placeMentions(reading.layout, mentions);
  const isDirect = hasDirectLinks(mentions);
  const known = isDirect ? settings.details : [];
  const certainties = placed.map(({ word }) => eventProbability(reading.tags, word));
  const found: Relation[] = [];
  const same: Relation[] = [];
  const scored = trackScoredWindows(mentions);
  const reach =
    placed.length > LONG_DOCUMENT ? ORDERED_NEIGHBOURS[isGrouped ? "grouped" : "alone"] : Infinity;
  const details: EventDetails[] = [];
  const comparedWith = new Map<string, ReadonlySet<string>>();
  const idAt = (at: number): string => (placed[at] as Placed).mention.id;
  for (const group of isGrouped ? groupMentions(placed) : lonePairs(placed)) {
    signal?.throwIfAborted();
    const scores = await networks.score(reading, placed, group, settings.corpusHeads && !isDirect);
    const columns = scores.logits.length / group.pairs.length;
    group.pairs.forEach(([earlier, later], index) => {
      if (!answersFor(group, earlier, later)) return;
      scored.add(earlier, later);
      const pair = [(placed[earlier] as Placed).mention, (placed[later] as Placed).mention] as const;
      // An event's tie to a time follows from its `when`.
      if (known.includes("when") && pair.some(({ kind }) => kind === "time")) return;
      for (const head of later - earlier > reach ? reachingFar : asked) {
        const relation = likeliest(head, scores.logits, index * columns, pair, isGrouped);
        if (!relation) continue;
        // The pair network has only seen true events.
        if (isDirect && isGrouped && reachingFar.includes(head) && !head.task.clusters)
          relation.confidence *= (certainties[earlier] as number) * (certainties[later] as number);
        const isAveraged = isGrouped && head.task.clusters;
        const floor = isAveraged ? LEAST_AVERAGED : (floors[head.task.name] ?? 0);
        if (relation.confidence >= floor) (isAveraged ? same : found).push(relation);
      }
    });
    const members = new Set(group.members.map(idAt));
    for (let at = group.from; isGrouped && at < group.to; at++) comparedWith.set(idAt(at), members);
    if (known.length > 0) details.push(...readDetails(placed, group, scores.details, known));
  }
  const wasScored = (a: string, b: string): boolean =>
    Boolean(comparedWith.get(a)?.has(b) || comparedWith.get(b)?.has(a));
  const windows = asked.flatMap((head) => {
    const own = scored.windows(reachingFar.includes(head) ? Infinity : reach);
    return own ? [[head.task.name, own] as const] : [];
  });
  return {
    pairs: [...found, ...averageLinks(same, wasScored)],
    ...(details.length > 0 && { details }),
    ...(windows.length > 0 && { windows: Object.fromEntries(windows) }),
    problems: [],
  };
}
