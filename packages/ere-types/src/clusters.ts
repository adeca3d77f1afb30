import { confidenceOf, type Relation } from "./document.ts";

interface Cluster {
  readonly ids: string[];
  /** The relations that touch it. */
  readonly relations: Relation[];
}

/** Follows coreference links, surest first, but joins no two clusters that a surer one of `apart` relates. */
export function joinClusters(links: readonly Relation[], apart: readonly Relation[] = []): string[][] {
  const clusterOf = new Map<string, Cluster>();
  for (const id of links.flatMap(({ source, target }) => [source, target]))
    clusterOf.set(id, { ids: [id], relations: [] });
  for (const relation of apart) {
    const [one, other] = [clusterOf.get(relation.source), clusterOf.get(relation.target)];
    if (one && other && one !== other) for (const { relations } of [one, other]) relations.push(relation);
  }

  const size = ({ ids, relations }: Cluster): number => ids.length + relations.length;
  for (const link of links.toSorted((a, b) => confidenceOf(b) - confidenceOf(a))) {
    const [one, other] = [clusterOf.get(link.source), clusterOf.get(link.target)];
    if (!one || !other || one === other) continue;
    const [small, large] = size(one) < size(other) ? [one, other] : [other, one];
    const isRefused = small.relations.some(
      (relation) =>
        confidenceOf(relation) > confidenceOf(link) &&
        (clusterOf.get(relation.source) === large || clusterOf.get(relation.target) === large),
    );
    if (isRefused) continue;
    for (const relation of small.relations) large.relations.push(relation);
    for (const id of small.ids) {
      large.ids.push(id);
      clusterOf.set(id, large);
    }
  }
  return [...new Set(clusterOf.values())].flatMap(({ ids }) => (ids.length > 1 ? [ids] : []));
}

/** Names the event that a mention belongs to, by the first mention of its cluster. */
export function eventNamer(clusters: readonly (readonly string[])[]): (id: string) => string {
  const firsts = new Map(clusters.flatMap((ids) => ids.map((id) => [id, ids[0]] as const)));
  return (id) => firsts.get(id) ?? id;
}
