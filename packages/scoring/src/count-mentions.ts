import type { MentionKind } from "@erekit/ere-types";
import type { Context } from "./compare-relations.ts";
import type { Counts } from "./counts.ts";

export const KINDS: readonly MentionKind[] = ["event", "time"];

/** Exact spans, by kind. */
export function countMentions({ alignment, note }: Context): Record<MentionKind, Counts> {
  const predicted = [...alignment.predicted.values()].filter((node) => node.judged);
  note("unjudged-mentions", alignment.predicted.size - predicted.length);
  const count = (kind: MentionKind): Counts => {
    const ofKind = predicted.filter((node) => node.kind === kind);
    return {
      tp: ofKind.filter((node) => alignment.gold.has(node.id)).length,
      predicted: ofKind.length,
      gold: [...alignment.gold.values()].filter((node) => node.kind === kind).length,
    };
  };
  return { event: count("event"), time: count("time") };
}
