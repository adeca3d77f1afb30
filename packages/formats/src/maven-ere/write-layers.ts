import type { Edge, EventDocument, Pair, WriteContext } from "@erekit/ere-types";
import { mavenEreScheme } from "../schemes/maven-ere.ts";

/** The three relation fields that the corpus and its submissions share. Every label has its key. */
export function writeLayers(edges: readonly Edge[]) {
  const byLabel = Map.groupBy(edges, ({ label }) => label);
  const pairsOf = (label: string): Pair[] =>
    byLabel.get(label)?.map(({ source, target }) => [source, target]) ?? [];
  const layer = (name: string): Record<string, Pair[]> => {
    const labels = mavenEreScheme.tasks.find((task) => task.name === name)?.labels ?? [];
    return Object.fromEntries(labels.map((label) => [label.name, pairsOf(label.name)]));
  };
  return {
    temporal_relations: layer("temporal"),
    causal_relations: layer("causal"),
    subevent_relations: pairsOf("SUBEVENT"),
  };
}

/** Counts what neither shape has a place for. */
export function loseDetails({ relations = [], problems = [] }: EventDocument, { lose }: WriteContext): void {
  lose("confidences", relations.filter(({ confidence }) => confidence !== undefined).length);
  lose("rationales", relations.filter(({ rationale }) => rationale).length);
  lose("notes of failed or skipped work", problems.length);
}

/** A document's clusters of two or more, which may hold only events. */
export function eventClusters(
  document: EventDocument,
  isEvent: (id: string) => boolean,
  { lose }: WriteContext,
): string[][] {
  const given = document.clusters ?? [];
  const clusters = given.map((ids) => ids.filter(isEvent));
  lose("cluster members that are not events", given.flat().length - clusters.flat().length);
  return clusters.filter((ids) => ids.length > 1);
}
