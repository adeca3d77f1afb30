import type { Edge, Mention } from "@erekit/ere-types";
import { closure } from "@erekit/transitivity";
import { isCausal, isTemporal } from "./parse-links.ts";

export interface CompleteOptions {
  readonly mentions: readonly Mention[];
  readonly clusters: readonly (readonly string[])[];
}

/** Adds all that MARKUP.md says need not be written, for every pair of mentions. */
export function completeRelations(written: readonly Edge[], { mentions, clusters }: CompleteOptions): Edge[] {
  const unreal = new Set(mentions.filter(({ status }) => status).map(({ id }) => id));
  const happened = ({ source, target }: Edge): boolean => !unreal.has(source) && !unreal.has(target);

  const close = (edges: readonly Edge[]): Edge[] => {
    const closed = closure(edges, { clusters });
    const more = orderParts(closed);
    return more.length > 0 ? close([...closed, ...more]) : closed;
  };
  const withDefault = (edges: Edge[], links: readonly Edge[], label: string): Edge[] => {
    const timed = new Set(edges.filter(isTemporal).map(pairKey));
    const added = links.filter((link) => happened(link) && !timed.has(pairKey(link)));
    return added.length > 0 ? close([...edges, ...added.map((link) => ({ ...link, label }))]) : edges;
  };

  // Subevents go first: a whole that causes its own part is not before it.
  const subevents = written.filter(({ label }) => label === "SUBEVENT");
  const nested = withDefault(close(written), subevents, "CONTAINS");
  const ordered = withDefault(nested, written.filter(isCausal), "BEFORE");
  const kept = ordered.filter((edge) => happened(edge) || !isTemporal(edge));
  return [...new Map(kept.map((edge) => [edgeKey(edge), edge])).values()];
}

const pairKey = ({ source, target }: Edge): string => [source, target].sort().join(" ");
const edgeKey = ({ source, label, target }: Edge): string => `${source} ${label} ${target}`;

/** A part is before whatever its whole is before. The rules lack this, and dates order events by it. */
function orderParts(edges: readonly Edge[]): Edge[] {
  const before = edges.filter(({ label }) => label === "BEFORE");
  const known = new Set(before.map(edgeKey));
  return edges
    .filter(({ label }) => label === "CONTAINS")
    .flatMap(({ source: whole, target: part }) =>
      before.filter(({ source }) => source === whole).map((edge) => ({ ...edge, source: part })),
    )
    .filter((edge) => edge.source !== edge.target && !known.has(edgeKey(edge)));
}
