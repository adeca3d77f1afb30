import type { EventDocument, Mention, Pair, Span } from "./document.ts";
import { firstIndex } from "./first-index.ts";
import type { Scheme, Task } from "./scheme.ts";

/** The tasks that a document labels. Without `annotated`, having `relations` or `clusters` says so. */
export function annotatedTasks(document: EventDocument, scheme: Scheme): readonly Task[] {
  return scheme.tasks.filter((task) =>
    document.annotated
      ? document.annotated.tasks.includes(task.name)
      : (task.clusters ? document.clusters : document.relations) !== undefined,
  );
}

/**
 * Events with phrases are linked as a reader would: directly, and through any one of their mentions.
 * The corpora have no phrases, and link every pair of mentions, implied ones too.
 */
export const hasDirectLinks = (mentions: readonly Pick<Mention, "phrase">[] = []): boolean =>
  mentions.some(({ phrase }) => phrase);

/** Tells whether a pair was judged for a task, so that the lack of a relation on it is a negative. */
export function judgedPairs(document: EventDocument, task: Task): (a: string, b: string) => boolean {
  const only = document.annotated?.pairs?.[task.name];
  const isListed = only && pairLookup(only);
  const isUnknown = pairLookup(document.annotated?.unknownPairs?.[task.name] ?? []);
  const windows = document.annotated?.windows?.[task.name];
  const shareWindow = windows && windowLookup(windows, document.mentions ?? []);
  const judgesAll = !isListed && !shareWindow;
  return (a, b) => Boolean(judgesAll || isListed?.(a, b) || shareWindow?.(a, b)) && !isUnknown(a, b);
}

/** Tells whether two mentions, by id, are both whole in one of the windows. */
export function windowLookup(
  windows: readonly Span[],
  mentions: readonly Mention[],
): (a: string, b: string) => boolean {
  const sorted = windows.toSorted((a, b) => a.start - b.start);
  // How far the windows up to each one reach.
  const reach = [0];
  for (const { end } of sorted) reach.push(Math.max(end, reach.at(-1) as number));
  const byId = new Map(mentions.map((mention) => [mention.id, mention]));
  return (a, b) => {
    const [one, other] = [byId.get(a), byId.get(b)];
    if (!one || !other) return false;
    const start = Math.min(one.start, other.start);
    const begun = firstIndex(sorted.length, (at) => (sorted[at] as Span).start > start);
    return (reach[begun] as number) >= Math.max(one.end, other.end);
  };
}

/** Tells whether two ids are among the pairs, in either order. */
export function pairLookup(pairs: readonly Pair[]): (a: string, b: string) => boolean {
  const partners = new Map<string, Set<string>>();
  for (const [a, b] of pairs) partners.set(a, (partners.get(a) ?? new Set<string>()).add(b));
  return (a, b) => Boolean(partners.get(a)?.has(b) || partners.get(b)?.has(a));
}
