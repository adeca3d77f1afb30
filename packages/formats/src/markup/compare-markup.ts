import { type Edge, edgeKey, eventNamer, type Mention } from "@erekit/ere-types";
import type { Original, Returned } from "./markup.ts";
import type { Corrections } from "./restore-task.ts";

export interface Comparison extends Omit<Corrections, "rules"> {
  readonly isUnchanged: boolean;
}

/** Sets what came back against what was sent. `mentions` are by region. */
export function compareMarkup(
  returned: Returned,
  mentions: ReadonlyMap<string, Mention>,
  original: Original | undefined,
): Comparison {
  const { mentions: sent = [], relations = [], clusters: before = [] } = original?.document ?? {};
  const idOf = (region: string): string => mentions.get(region)?.id as string;
  const sentIds = new Map(original?.shown.regions.map(({ id }, at) => [id, sent[at]?.id ?? id]));
  const drawn = rename(returned.links, idOf);
  const shown = rename(original?.shown.links ?? [], (region) => sentIds.get(region) ?? region);
  const [drawnKeys, shownKeys] = [new Set(drawn.map(edgeKey)), new Set(shown.map(edgeKey))];
  const removed = shown.filter((edge) => !drawnKeys.has(edgeKey(edge)));

  const places = new Map([...mentions.values()].map(({ id }, at) => [id, at]));
  const hidden = relations.filter(
    (edge) => !shownKeys.has(edgeKey(edge)) && places.has(edge.source) && places.has(edge.target),
  );
  const byPlace = (a = "", b = ""): number => (places.get(a) ?? 0) - (places.get(b) ?? 0);
  const groups = returned.groups
    .map((group) => group.map(idOf).sort(byPlace))
    .sort((a, b) => byPlace(a[0], b[0]));
  const isSplit = !liesWithin(before, groups);
  const keepsClusters = !isSplit && liesWithin(groups, before) && before.flat().every((id) => places.has(id));

  const same = new Set(sent);
  const keepsMentions = mentions.size === sent.length && [...mentions.values()].every((one) => same.has(one));
  const keepsLinks =
    removed.length === 0 && drawnKeys.size === shownKeys.size && returned.unclear.length === 0;
  return {
    drawn,
    hidden,
    removed,
    isSplit,
    clusters: keepsClusters ? before : groups,
    unclear: returned.unclear.map(([a, b]) => [idOf(a), idOf(b)]),
    isUnchanged: original !== undefined && keepsMentions && keepsLinks && keepsClusters,
  };
}

const rename = (edges: readonly Edge[], idOf: (region: string) => string): Edge[] =>
  edges.map(({ source, label, target }) => ({ source: idOf(source), label, target: idOf(target) }));

type Clusters = readonly (readonly string[])[];

function liesWithin(clusters: Clusters, others: Clusters): boolean {
  const eventOf = eventNamer(others);
  return clusters.every((ids) => new Set(ids.map(eventOf)).size <= 1);
}
