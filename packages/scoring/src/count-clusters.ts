import { type CoreferenceCounts, countCoreference } from "@erekit/coref-metrics";
import { EreError, type EventDocument, type Task } from "@erekit/ere-types";
import { type Node, nodeOf } from "./align-mentions.ts";
import type { Context } from "./compare-relations.ts";

/** As in MAVEN-ERE's scorer, a mention in no cluster is a singleton, and singletons count. */
export function countClusters(predicted: EventDocument, task: Task, context: Context): CoreferenceCounts {
  const { gold, alignment, note } = context;
  const links = predicted.relations?.filter(({ label }) => label === task.labels[0]?.name) ?? [];
  note("coreference-links", links.length);
  return countCoreference(
    partitionOf(gold, alignment.gold, task, "Gold"),
    partitionOf(predicted, alignment.predicted, task, "Predicted"),
  );
}

/** Clusters of node indexes. */
export function partitionOf(
  document: EventDocument,
  nodes: ReadonlyMap<string, Node>,
  task: Task,
  side: string,
): number[][] {
  const { id: documentId, clusters = [] } = document;
  const counts = (node: Node): boolean => node.judged && task.kinds.includes(node.kind);
  const clusterOf = new Map<string, number>();
  const listed = clusters.map((ids, cluster) =>
    ids.map((id) => {
      if ((clusterOf.get(id) ?? cluster) !== cluster) {
        throw new EreError(
          "input",
          `${side} document "${documentId}": the mention "${id}" is in two clusters. ` +
            "Merge them, or remove it from one.",
        );
      }
      clusterOf.set(id, cluster);
      return nodeOf(nodes, id, documentId);
    }),
  );
  const singletons = [...nodes].filter(([id]) => !clusterOf.has(id)).map(([, node]) => [node]);
  return [...listed, ...singletons].map((cluster) => cluster.filter(counts).map((node) => node.index));
}
