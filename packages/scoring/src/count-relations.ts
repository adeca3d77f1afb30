import { annotatedTasks, type EventDocument, type Relation, type Task } from "@erekit/ere-types";
import { alignMentions } from "./align-mentions.ts";
import { compareRelations, countComparison } from "./compare-relations.ts";
import { type Counts, sumCounts } from "./counts.ts";
import { chooseYardstick, type YardstickOptions } from "./yardstick.ts";

/**
 * Counts one task's predicted relations on one document. They use gold's mention ids and gold's
 * scheme; those of other tasks are passed over. A task that gold does not annotate counts nothing.
 * Coreference is counted here as links between pairs, from either end.
 */
export function countRelations(
  predicted: readonly Relation[],
  gold: EventDocument,
  task: Task,
  options: YardstickOptions = {},
): Counts {
  const { scheme, protocol } = chooseYardstick(gold, {
    ...options,
    undirected: options.undirected || task.clusters,
  });
  if (annotatedTasks(gold, { ...scheme, tasks: [task] }).length === 0) return sumCounts([]);
  const note = (): void => {};
  return countComparison(
    compareRelations(predicted, task, {
      scheme,
      protocol,
      gold: task.clusters ? { ...gold, relations: clusterLinks(gold, task) } : gold,
      alignment: alignMentions(gold, gold, note),
      note,
    }),
  );
}

function clusterLinks({ clusters = [] }: EventDocument, task: Task): Relation[] {
  const label = task.labels[0]?.name ?? task.name;
  return clusters.flatMap((ids) =>
    ids.flatMap((source, index) => ids.slice(index + 1).map((target) => ({ source, label, target }))),
  );
}
