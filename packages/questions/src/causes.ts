import type { Documents } from "@erekit/ere-types";
import { agglomerate, sample } from "./agglomerate.ts";
import { coreOf } from "./core-of.ts";
import { isTellingCause } from "./is-telling-cause.ts";
import type { NamedEvent } from "./named-event.ts";
import { nearPairs } from "./near-pairs.ts";
import { type Answer, hasFailed, type QuestionOptions } from "./read-collection.ts";
import { type ReadEvent, readEvents } from "./read-events.ts";
import { dot, encodeAll, toUnit } from "./sentence-encoder.ts";

const NEIGHBOURS = 12;

export interface CauseSource extends NamedEvent {
  /** The phrase of what it led to. */
  readonly effect: string;
}

export interface RecurringCause {
  /** The phrase that is most like the others. */
  readonly phrase: string;
  /** How many documents have it. */
  readonly documents: number;
  /** The one that gives the phrase comes first. */
  readonly sources: readonly CauseSource[];
}

export interface Causes extends Answer {
  /** Those of most documents first. */
  readonly causes: readonly RecurringCause[];
}

export interface CausesOptions extends QuestionOptions {
  /** How alike, as a cosine, the phrases of one group are on average. Higher gives narrower groups. */
  readonly similarity?: number | undefined;
}

/** The causes that two or more documents give, grouped by meaning. */
export async function causes(graphs: Documents, options: CausesOptions): Promise<Causes> {
  const { encoder, findNeighbours, scheme, similarity = 0.55 } = options;
  const found: (Found & { report: number })[] = [];
  const incomplete = [];
  let report = 0;
  for await (const graph of graphs) {
    for (const cause of causesIn(readEvents(graph, scheme))) found.push({ ...cause, report });
    if (hasFailed(graph)) incomplete.push(graph.id);
    report++;
  }

  const byWords = Map.groupBy(found, ({ core }) => core);
  const phrases = [...byWords.keys()].sort();
  const vectorOf = centre(phrases, await encodeAll(encoder, phrases));
  const cosine = (a: string, b: string): number => dot(vectorOf(a), vectorOf(b));
  const pairs = await nearPairs(phrases, vectorOf, NEIGHBOURS, findNeighbours);

  const recurring = agglomerate(phrases, pairs, { similarity: cosine, threshold: similarity }).flatMap(
    (group) => {
      const documents = new Set(group.flatMap((words) => byWords.get(words) ?? []).map((one) => one.report))
        .size;
      if (documents < 2) return [];
      const others = sample(group);
      const sources = group
        .map((words) => ({ words, likeness: others.reduce((sum, other) => sum + cosine(words, other), 0) }))
        .sort((a, b) => b.likeness - a.likeness)
        .flatMap(({ words }) => byWords.get(words) ?? [])
        .map(({ source }) => source);
      return { phrase: (sources[0] as CauseSource).phrase, documents, sources };
    },
  );
  return {
    causes: recurring.sort((a, b) => b.documents - a.documents || b.sources.length - a.sources.length),
    incomplete,
  };
}

interface Found {
  readonly source: CauseSource;
  readonly core: string;
}

function causesIn(events: readonly ReadEvent[]): Found[] {
  const links = events.flatMap((effect) => effect.causes.map((cause) => ({ ...cause, effect })));
  const surest = new Map(
    links
      .sort((a, b) => (a.confidence ?? 1) - (b.confidence ?? 1))
      .map(({ event, effect }) => [event, effect]),
  );
  return events.flatMap((event) => {
    const effect = surest.get(event);
    return effect && isTellingCause(event)
      ? {
          source: { ...event.named, effect: effect.named.phrase },
          core: coreOf(event.named.phrase, event.trigger),
        }
      : [];
  });
}

/**
 * Takes away most of what all the phrases share, such as "the pilot's" in aviation reports.
 * A few phrases may share their very cause, so less is taken from them.
 */
function centre(phrases: readonly string[], vectorOf: (phrase: string) => Float32Array): typeof vectorOf {
  const vectors = phrases.map(vectorOf);
  const shared = new Float32Array(vectors[0]?.length ?? 0);
  const weight = 0.8 / (phrases.length + 50);
  for (const vector of vectors)
    for (let at = 0; at < shared.length; at++)
      shared[at] = (shared[at] as number) + weight * (vector[at] as number);
  const centred = new Map(
    phrases.map((phrase) => [
      phrase,
      toUnit(vectorOf(phrase).map((value, at) => value - (shared[at] as number))),
    ]),
  );
  return (phrase) => centred.get(phrase) as Float32Array;
}
