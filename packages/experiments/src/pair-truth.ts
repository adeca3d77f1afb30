import {
  annotatedTasks,
  type Edge,
  eventNamer,
  hasDirectLinks,
  judgedPairs,
  pairLookup,
  type Scheme,
  type Task,
} from "@erekit/ere-types";
import { findCorpus } from "@erekit/formats";
import type { Labelled } from "./read-labelled.ts";

/** What a document's labels say about one task, in the model's scheme. */
export interface PairTruth {
  /** The relations of which one holds between two mentions: none if unrelated, `undefined` if not known. */
  between(a: string, b: string): readonly Edge[] | undefined;
  /** What a mention's links belong to: its event if they are the direct ones, and otherwise itself. */
  ownerOf(id: string): string;
  /** The number of pairs that are related. */
  readonly related: number;
  /** The corpus's scheme, if it judged every pair by its own idea of what counts as related. */
  readonly dialect: string | undefined;
}

/** MATRES's BEFORE is any of four default labels: it rules out the rest, which is worth learning. */
export function pairTruth(
  { document: converted, original, closedTask }: Labelled,
  scheme: Scheme,
  task: Task,
): PairTruth | undefined {
  const corpus = original.scheme === scheme.name ? undefined : findCorpus(original.scheme);
  const isDefault = findCorpus(scheme.name) && !findCorpus(scheme.name)?.mapping;
  const mapping = isDefault ? corpus?.mapping : undefined;
  const [document, own] = corpus && mapping ? [original, corpus.scheme] : [converted, scheme];
  const ownTask = annotatedTasks(document, own).find(({ name }) => name === task.name);
  if (!ownTask) return undefined;

  const ownerOf = eventNamer(
    !task.clusters && hasDirectLinks(document.mentions) ? (document.clusters ?? []) : [],
  );
  const known = new Map<string, Map<string, readonly Edge[] | undefined>>();
  let related = 0;
  function record(source: string, target: string, labels: readonly string[]): void {
    const [low, high] = source < target ? [source, target] : [target, source];
    const partners = known.get(low) ?? new Map<string, readonly Edge[] | undefined>();
    const earlier = partners.get(high);
    if (!earlier && labels.length > 0) related++;
    const edges = [...(earlier ?? []), ...labels.map((label) => ({ source, label, target }))];
    known.set(low, partners.set(high, edges.length > 0 ? edges : undefined));
  }

  const ownLabels = ownTask.labels.map(({ name }) => name);
  for (const { source, label, target } of document.relations ?? []) {
    if (ownLabels.includes(label))
      record(ownerOf(source), ownerOf(target), mapping ? (mapping.toDefault[label] ?? []) : [label]);
  }
  for (const cluster of task.clusters ? (document.clusters ?? []) : []) {
    for (const [index, source] of cluster.entries()) {
      for (const target of cluster.slice(index + 1))
        record(
          source,
          target,
          task.labels.map(({ name }) => name),
        );
    }
  }

  const { annotated } = document;
  const closed = new Set(closedTask === task.name ? annotated?.pairs?.[task.name]?.flat() : []);
  const isListed = judgedPairs(document, ownTask);
  const isUnknown = pairLookup(closed.size > 0 ? (annotated?.unknownPairs?.[task.name] ?? []) : []);
  const isJudged = (a: string, b: string): boolean =>
    isListed(a, b) || (closed.has(a) && closed.has(b) && !isUnknown(a, b));
  const covered = new Set(
    document.mentions?.flatMap(({ id, kind }) => (ownTask.kinds.includes(kind) ? [id] : [])),
  );
  return {
    between(a, b) {
      const [one, other] = [ownerOf(a), ownerOf(b)];
      const [low, high] = one < other ? [one, other] : [other, one];
      if (!known.get(low)?.has(high))
        return covered.has(a) && covered.has(b) && isJudged(a, b) ? [] : undefined;
      return known
        .get(low)
        ?.get(high)
        ?.map(({ source, label }) =>
          source === one ? { source: a, label, target: b } : { source: b, label, target: a },
        );
    },
    ownerOf,
    related,
    dialect: mapping && !annotated?.pairs?.[task.name] ? own.name : undefined,
  };
}
