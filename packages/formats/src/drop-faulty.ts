import type { EventDocument, Mention, Problem, Relation } from "@erekit/ere-types";

/**
 * Skips the records that name nothing or contradict themselves, with a problem for each.
 * Relations that contradict one another stay: they are the annotation, and `ere check` explains them.
 */
export function dropFaulty(document: EventDocument): EventDocument {
  const problems: Problem[] = [...(document.problems ?? [])];
  const skip = (code: string, message: string): false => {
    problems.push({ code, message });
    return false;
  };

  const places = new Map<string, number>();
  const mentions = document.mentions?.filter(({ id, text }: Mention) => {
    if (places.has(id))
      return skip("duplicate-mention", `Skipped "${text}": another mention has the id ${id}.`);
    return places.set(id, places.size);
  });

  // Pairs are kept as numbers: a closed document has too many relations to build a string for each.
  const stated = new Map<string, Set<number>>();
  const relations = document.relations?.filter((relation: Relation) => {
    const from = places.get(relation.source);
    const to = places.get(relation.target);
    if (from === undefined || to === undefined) {
      const missing = from === undefined ? relation.source : relation.target;
      return skip("dangling-relation", `Skipped ${quote(relation)}: there is no mention ${missing}.`);
    }
    if (from === to)
      return skip("self-relation", `Skipped ${quote(relation)}: it relates a mention to itself.`);
    const pairs = stated.get(relation.label) ?? new Set<number>();
    const pair = from * places.size + to;
    if (pairs.has(pair)) return skip("duplicate-relation", `Skipped a repeat of ${quote(relation)}.`);
    return stated.set(relation.label, pairs.add(pair));
  });

  const clustered = new Set<string>();
  const isMember = (id: string): boolean => {
    if (!places.has(id))
      return skip("dangling-cluster-member", `Skipped ${id} in a cluster: there is no such mention.`);
    if (clustered.has(id))
      return skip("repeated-cluster-member", `Skipped ${id} in a cluster: it is already in one.`);
    return Boolean(clustered.add(id));
  };
  const clusters = document.clusters?.map((ids) => ids.filter(isMember)).filter((ids) => ids.length > 0);

  return withoutUndefined({
    ...document,
    mentions,
    relations,
    clusters,
    problems: problems.length ? problems : undefined,
  });
}

const quote = ({ source, label, target }: Relation): string => `${source} ${label} ${target}`;

function withoutUndefined<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as T;
}
