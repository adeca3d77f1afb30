import {
  type Annotated,
  type EventDocument,
  hasLabel,
  type Mention,
  type Pair,
  pairLookup,
  type Span,
  type Task,
} from "@erekit/ere-types";
import { endsOf, pairKey } from "./markup.ts";
import type { RestoredTask } from "./restore-task.ts";

/** What the corrected document labels: what the one that was sent did, and what the annotator added. */
export function restoreAnnotated(
  { mentions = [], relations = [] }: EventDocument,
  sent: EventDocument | undefined,
  restored: ReadonlyMap<Task, RestoredTask>,
): Annotated {
  const before = sent?.annotated;
  const ids = new Set(mentions.map(({ id }) => id));
  /** Each pair once, if both its mentions are still there. */
  const tidy = (pairs: readonly Pair[]): Pair[] => {
    const present = pairs.filter((pair) => pair.every((id) => ids.has(id)));
    return Array.from(Map.groupBy(present, pairKey).values(), ([first]) => first as Pair);
  };
  const linkedBy = ({ relations = [] }: Pick<EventDocument, "relations">, task: Task): Pair[] =>
    relations.filter(({ label }) => hasLabel(task, label)).map(endsOf);

  const pairs: Record<string, Pair[]> = {};
  const unknownPairs: Record<string, Pair[]> = {};
  const windows: Record<string, readonly Span[]> = {};
  for (const [task, { unknown, isTooLong }] of restored) {
    const linked = linkedBy({ relations }, task);
    const judged = before?.pairs?.[task.name];
    if (judged || isTooLong) pairs[task.name] = tidy([...(judged ?? []), ...linked]);
    const scored = before?.windows?.[task.name];
    if (scored && !isTooLong) windows[task.name] = scored;
    const [isLinked, wasLinked] = [pairLookup(linked), pairLookup(linkedBy(sent ?? {}, task))];
    const isDecided = (pair: Pair): boolean => isLinked(...pair) && !wasLinked(...pair);
    const earlier = (before?.unknownPairs?.[task.name] ?? []).filter((pair) => !isDecided(pair));
    const all = tidy([...earlier, ...unknown]);
    if (all.length > 0) unknownPairs[task.name] = all;
  }

  /** By default only what occurs counts as marked, but taking away the last one is a correction too. */
  function marked<T>(read: (mention: Mention) => T | undefined): T[] | undefined {
    const now = new Set(mentions.flatMap((mention) => read(mention) ?? []));
    const all = new Set([...now, ...(sent?.mentions ?? []).flatMap((mention) => read(mention) ?? [])]);
    return all.size > now.size ? [...all] : undefined;
  }
  const kinds = before?.kinds ?? marked(({ kind }) => kind);
  const statuses = before?.statuses ?? marked(({ status }) => status);
  return {
    tasks: [...restored.keys()].map(({ name }) => name),
    ...(kinds && { kinds }),
    ...(statuses && { statuses }),
    ...(before?.spans && { spans: before.spans }),
    ...(Object.keys(pairs).length > 0 && { pairs }),
    ...(Object.keys(windows).length > 0 && { windows }),
    ...(Object.keys(unknownPairs).length > 0 && { unknownPairs }),
  };
}

/** Where only stated causes were marked, any other event or pair is unknown. */
export function onlyStatedCauses(
  { mentions = [], relations = [] }: EventDocument,
  notCausal: readonly Pair[],
): Annotated {
  const ids = new Set(mentions.map(({ id }) => id));
  const causes = relations.filter(({ label }) => label === "CAUSE").map(endsOf);
  const causal = [...causes, ...notCausal].filter((pair) => pair.every((id) => ids.has(id)));
  return { tasks: ["causal"], kinds: [], pairs: { causal } };
}
