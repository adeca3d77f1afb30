import type { EventDocument, Mention, Relation, Scheme, Task } from "@erekit/ere-types";
import type { Node } from "./align-mentions.ts";
import { type Context, compareRelations } from "./compare-relations.ts";
import { partitionOf } from "./count-clusters.ts";
import { pool, type TaskCounts } from "./pool.ts";
import type { TaskScore } from "./report.ts";

/** Both sides have it, only the prediction has it, or only gold has it. */
export type Verdict = "hit" | "false" | "miss";

/** With no verdict, it does not count either way. */
export type Judged<T> = T & { readonly verdict?: Verdict };

/** A prediction in gold's scheme, together with what only gold has. */
export interface Judgement {
  readonly scheme: Scheme;
  readonly document: EventDocument & {
    /** Those that both sides have bear no verdict. */
    readonly mentions: readonly Judged<Mention>[];
    /** They add up to the task's counts. Coreference is among them, as the links that MUC counts. */
    readonly relations: readonly Judged<Relation>[];
  };
  /** This document's own, for each task that its gold annotates. */
  readonly scores: Readonly<Record<string, TaskScore>>;
}

export function judgeDocument(
  predicted: EventDocument,
  tasks: readonly Task[],
  noted: Context,
  tallies: ReadonlyMap<string, { readonly counts: TaskCounts }>,
): Judgement {
  // Tallying has taken the notes.
  const context = { ...noted, note() {} };
  const { gold, alignment, scheme } = context;
  const byNode = judgeMentions(predicted.mentions ? predicted : gold, context);
  const idOf = (index: number): string => byNode.get(index)?.id ?? "";
  const verdicts = new Map<Relation, Verdict>();
  const added: Judged<Relation>[] = [];

  for (const task of tasks) {
    if (task.clusters) {
      const ours = partitionOf(predicted, alignment.predicted, task, "Predicted");
      const theirs = partitionOf(gold, alignment.gold, task, "Gold");
      const add = ({ source, target }: Step, verdict: Verdict) =>
        added.push({
          source: idOf(source),
          label: task.labels[0]?.name ?? "",
          target: idOf(target),
          verdict,
        });
      for (const step of joinUp(ours, theirs)) add(step, step.isShared ? "hit" : "false");
      for (const step of joinUp(theirs, ours)) if (!step.isShared) add(step, "miss");
      continue;
    }
    const comparison = compareRelations(predicted.relations ?? [], task, context);
    for (const { relation } of comparison.predicted) verdicts.set(relation, "false");
    for (const { relation } of comparison.hits) verdicts.set(relation, "hit");
    const found = new Set(comparison.found);
    for (const { source, target, reading, relation } of comparison.gold.filter(
      (claim) => !found.has(claim),
    )) {
      const [from, to] = reading.reversed ? [target, source] : [source, target];
      added.push({
        source: idOf(from.index),
        label: relation.label,
        target: idOf(to.index),
        verdict: "miss",
      });
    }
  }

  const stated = (predicted.relations ?? []).map((relation) => ({
    ...relation,
    verdict: verdicts.get(relation),
  }));
  const { text, sentences } = predicted.mentions ? predicted : gold;
  return {
    scheme,
    document: {
      ...predicted,
      text,
      sentences,
      mentions: [...byNode.values()],
      relations: [...stated, ...added],
    },
    scores: Object.fromEntries([...tallies].map(([task, { counts }]) => [task, pool([counts])])),
  };
}

/** By node index. One that only gold has gets an id that the prediction does not use. */
function judgeMentions({ mentions = [] }: EventDocument, { gold, alignment }: Context) {
  const byNode = new Map<number, Judged<Mention>>();
  for (const mention of mentions) {
    const { index, id, judged } = alignment.predicted.get(mention.id) as Node;
    byNode.set(index, judged && !alignment.gold.has(id) ? { ...mention, verdict: "false" } : mention);
  }
  for (const mention of gold.mentions ?? []) {
    const { index } = alignment.gold.get(mention.id) as Node;
    let id = `gold:${mention.id}`;
    while (alignment.predicted.has(id)) id += "'";
    if (!byNode.has(index)) byNode.set(index, { ...mention, id, verdict: "miss" });
  }
  return byNode;
}

interface Step {
  readonly source: number;
  readonly target: number;
  /** The other side has the two in one cluster too. */
  readonly isShared: boolean;
}

/** The fewest links that hold each cluster together, of which as many as can be are shared. */
function joinUp(clusters: readonly number[][], others: readonly number[][]): Step[] {
  const groupOf = new Map(others.flatMap((cluster) => cluster.map((node) => [node, cluster] as const)));
  return clusters.flatMap((cluster) => {
    const lastOf = new Map<unknown, number>();
    return cluster.flatMap((target, place) => {
      const group = groupOf.get(target) ?? target;
      const partner = lastOf.get(group);
      lastOf.set(group, target);
      const source = partner ?? cluster[place - 1];
      return source === undefined ? [] : [{ source, target, isShared: partner !== undefined }];
    });
  });
}
