import type { Documents, EventDocument, Mention, Pair, Scheme, Span } from "@erekit/ere-types";
import { findCorpus } from "@erekit/formats";
import { readDocuments } from "erekit";
import type { PartName } from "../file/data-schema.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { loadSplit, type Split } from "./load-split.ts";

interface Quota {
  /** For each task. */
  readonly each: number;
  readonly most: number;
}

/** Few-shot prompts need training documents to choose from, fusion a dev relation of each task, and testing is slow. */
const EXCERPTS: Readonly<Record<PartName, Quota>> = {
  train: { each: 3, most: Infinity },
  dev: { each: 1, most: Infinity },
  test: { each: 1, most: 1 },
};
const MOST_MENTIONS = 3;
/** In characters, on each side of the related pair. */
const MARGIN = 40;

/** The split cut down to a few phrases of each part, which between them hold a relation of every task. */
export async function shrinkSplit(split: Split, scheme: Scheme, workspace: Workspace): Promise<Split> {
  const read = (name: PartName) =>
    split[name] && cutExcerpts(readDocuments([split[name].path]), scheme, EXCERPTS[name]);
  return { ...(await loadSplit(read, true, workspace)), tested: split.tested };
}

async function* cutExcerpts(
  documents: Documents,
  scheme: Scheme,
  { each, most }: Quota,
): AsyncIterable<EventDocument> {
  const byTask = new Map<string, EventDocument[]>();
  for await (const document of documents) {
    for (const [task, pair] of nearestPairs(document, findCorpus(document.scheme)?.scheme ?? scheme)) {
      const rivals = [...(byTask.get(task) ?? []), cutExcerpt(document, pair, `${document.id}~${task}`)];
      byTask.set(task, rivals.sort((a, b) => a.text.length - b.text.length).slice(0, each));
    }
  }
  yield* [...byTask.values()].flat().slice(0, most);
}

type Ends = readonly [Mention, Mention];

const spanOf = ([a, b]: Ends): Span => ({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) });
const lengthOf = (ends: Ends): number => spanOf(ends).end - spanOf(ends).start;

/** For each task, its two related mentions that are closest together. */
function nearestPairs({ mentions = [], relations = [], clusters = [] }: EventDocument, { tasks }: Scheme) {
  const byId = new Map(mentions.map((mention) => [mention.id, mention]));
  const nearest = new Map<string, Ends>();
  for (const task of tasks) {
    const pairs = task.clusters
      ? clusters.flatMap((ids) => ids.slice(1).map((id, at) => [ids[at] as string, id]))
      : relations
          .filter(({ label }) => task.labels.some(({ name }) => name === label))
          .map(({ source, target }) => [source, target]);
    for (const ids of pairs) {
      const ends = ids.map((id) => byId.get(id)) as unknown as Ends;
      const best = nearest.get(task.name);
      if (!best || lengthOf(ends) < lengthOf(best)) nearest.set(task.name, ends);
    }
  }
  return nearest;
}

function cutExcerpt(document: EventDocument, ends: Ends, id: string): EventDocument {
  const { text, annotated } = document;
  const start = Math.max(0, spanOf(ends).start - MARGIN);
  const end = Math.min(text.length, spanOf(ends).end + MARGIN);
  const clip = (span: Span): Span => ({
    start: Math.max(span.start, start) - start,
    end: Math.min(span.end, end) - start,
  });
  const clipAll = (spans: readonly Span[]): Span[] => spans.map(clip).filter((span) => span.end > span.start);

  const inside = (document.mentions ?? []).filter((mention) => mention.start >= start && mention.end <= end);
  const kept = new Set(
    [...new Set([...ends, ...inside])].slice(0, MOST_MENTIONS).map((mention) => mention.id),
  );
  const isKept = (one: string): boolean => kept.has(one);
  const keptPairs = (byTask: Readonly<Record<string, readonly Pair[]>>) =>
    Object.fromEntries(
      Object.entries(byTask).map(([task, pairs]) => [task, pairs.filter((pair) => pair.every(isKept))]),
    );

  return {
    version: 1,
    id,
    text: text.slice(start, end),
    scheme: document.scheme,
    sentences: document.sentences && clipAll(document.sentences),
    mentions: inside
      .filter((mention) => isKept(mention.id))
      .map((mention) => ({ ...mention, ...clip(mention), parts: mention.parts?.map(clip) })),
    relations: document.relations
      ?.filter(({ source, target }) => isKept(source) && isKept(target))
      .map(({ source, label, target }) => ({ source, label, target })),
    clusters: document.clusters?.map((ids) => ids.filter(isKept)).filter((ids) => ids.length > 1),
    annotated: annotated && {
      ...annotated,
      spans: annotated.spans && clipAll(annotated.spans),
      pairs: annotated.pairs && keptPairs(annotated.pairs),
      windows:
        annotated.windows &&
        Object.fromEntries(Object.entries(annotated.windows).map(([task, spans]) => [task, clipAll(spans)])),
      unknownPairs: annotated.unknownPairs && keptPairs(annotated.unknownPairs),
    },
  };
}
