import type { EventDocument, Links, Relation, Scheme, Task } from "@erekit/ere-types";
import { UndirectedGraph } from "graphology";
import { connectedComponents } from "graphology-components";
import { confidenceOf } from "./link-document.js";

export interface Decision {
  readonly scheme: Scheme;
  readonly tasks: readonly Task[];
  /** By task, the least confidence to keep. */
  readonly thresholds: Readonly<Record<string, number>>;
}

/** For a task with no fitted threshold: more likely than not. */
export const DEFAULT_THRESHOLD = 0.5;

/** The document with the pairs that reach their threshold in place of any labels that it came with. */
export function decide(
  document: EventDocument,
  links: Links,
  { scheme, tasks, thresholds }: Decision,
): EventDocument {
  const kept = (task: Task): Relation[] =>
    links.pairs.filter(
      (pair) =>
        task.labels.some(({ name }) => name === pair.label) &&
        confidenceOf(pair) >= (thresholds[task.name] ?? DEFAULT_THRESHOLD),
    );
  const { version, id, text, date, sentences, mentions = [], meta } = document;
  const problems = [...(document.problems ?? []), ...links.problems];
  return {
    version,
    id,
    text,
    scheme: scheme.name,
    ...(date !== undefined && { date }),
    ...(sentences && { sentences }),
    mentions,
    relations: tasks.flatMap((task) => (task.clusters ? [] : kept(task).map(round))),
    clusters: cluster(tasks.flatMap((task) => (task.clusters ? kept(task) : []))),
    annotated: { tasks: tasks.map(({ name }) => name) },
    ...(problems.length > 0 && { problems }),
    ...(meta && { meta }),
  };
}

function round(pair: Relation): Relation {
  return pair.confidence === undefined ? pair : { ...pair, confidence: Number(pair.confidence.toFixed(3)) };
}

function cluster(links: readonly Relation[]): string[][] {
  const graph = new UndirectedGraph();
  for (const { source, target } of links) graph.mergeEdge(source, target);
  return connectedComponents(graph);
}
