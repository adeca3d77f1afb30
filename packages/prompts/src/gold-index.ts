import {
  annotatedTasks,
  type Edge,
  type EventDocument,
  judgedPairs,
  memoize,
  type Relation,
  type Scheme,
  type Task,
  tasksByLabel,
} from "@erekit/ere-types";
import { createChainFinder } from "@erekit/transitivity";
import type { Marked } from "./marks.ts";
import type { GoldAnswer } from "./method.ts";

/** What a teacher asks of a document's labels. */
export interface GoldIndex {
  /** The relation that says this, if there is one. Two mentions of a cluster have its task's label. */
  find(edge: Edge): Relation | undefined;
  /** Whether any relation with this label starts at the mention. */
  isSource(id: string, label: string): boolean;
  corefer(a: string, b: string): boolean;
  /** A chain of two links or more that implies the edge, through these mentions alone, as `e1 cause e4 cause e6`. */
  writeChain(edge: Edge, marked: readonly Marked[], seed: string): string | undefined;
  /** What an answer teaches, given whether it names anything and the pairs that it speaks for. */
  polarity(
    task: Task,
    namesAny: boolean,
    pairs: () => readonly (readonly [Marked, Marked])[],
  ): GoldAnswer["polarity"];
}

export function indexGold(gold: EventDocument, scheme: Scheme): GoldIndex {
  const taskOf = tasksByLabel(scheme.tasks);
  const clusterOf = new Map(gold.clusters?.flatMap((cluster) => cluster.map((id) => [id, cluster] as const)));
  const corefer = (a: string, b: string): boolean =>
    clusterOf.has(a) && clusterOf.get(a) === clusterOf.get(b);
  const byLabel = memoize((_label: string) => new Map<string, Map<string, Relation>>());
  for (const relation of gold.relations ?? []) {
    const sources = byLabel(relation.label);
    sources.set(relation.source, (sources.get(relation.source) ?? new Map()).set(relation.target, relation));
  }

  const judged = new Map(annotatedTasks(gold, scheme).map((task) => [task, judgedPairs(gold, task)]));
  const testsOf = memoize(({ labels }: Task) => [
    ...new Set(labels.map(({ name }) => judged.get(taskOf.get(name) as Task))),
  ]);
  const judgesAll = !gold.annotated?.pairs && !gold.annotated?.windows && !gold.annotated?.unknownPairs;
  const finderFor = memoize((task: Task) =>
    createChainFinder(gold.relations?.filter(({ label }) => taskOf.get(label) === task) ?? [], {
      rules: scheme.rules,
    }),
  );

  return {
    corefer,
    find(edge) {
      if (taskOf.get(edge.label)?.clusters) return corefer(edge.source, edge.target) ? edge : undefined;
      return byLabel(edge.label).get(edge.source)?.get(edge.target);
    },
    isSource: (id, label) => (taskOf.get(label)?.clusters ? clusterOf : byLabel(label)).has(id),
    writeChain(edge, marked, seed) {
      const task = taskOf.get(edge.label);
      // Temporal graphs are so dense that their chains are noise (LLMERE, section 3.3.2).
      if (!task || task.clusters || task.name === "temporal") return undefined;
      const aliasOf = new Map(marked.map(({ mention, alias }) => [mention.id, alias]));
      const chain = finderFor(task)(edge, { seed, through: new Set(aliasOf.keys()) });
      if (!chain || chain.length < 2) return undefined;
      const links = chain.map(({ label, target }) => ` ${label.toLowerCase()} ${aliasOf.get(target)}`);
      return aliasOf.get(edge.source) + links.join("");
    },
    polarity(task, namesAny, pairs) {
      const tests = testsOf(task);
      if (tests.includes(undefined)) return "unknown";
      if (namesAny) return "positive";
      const isJudged =
        judgesAll || pairs().every(([a, b]) => tests.every((test) => test?.(a.mention.id, b.mention.id)));
      return isJudged ? "negative" : "unknown";
    },
  };
}
