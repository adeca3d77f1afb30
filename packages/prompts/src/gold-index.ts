import {
  annotatedTasks,
  type Edge,
  type EventDocument,
  judgedPairs,
  type Relation,
  type Scheme,
  type Task,
  tasksByLabel,
} from "@erekit/ere-types";
import { type ChainFinder, createChainFinder } from "@erekit/transitivity";
import type { Marked } from "./marks.js";
import type { GoldAnswer } from "./method.js";

/** What a teacher asks of a document's labels. */
export interface GoldIndex {
  /** The relation that says this, if there is one. Two mentions of a cluster have its task's label. */
  find(edge: Edge): Relation | undefined;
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
  const outgoing = new Map<string, Map<string, Relation>>();
  for (const relation of gold.relations ?? []) {
    const { source, label, target } = relation;
    outgoing.set(source, (outgoing.get(source) ?? new Map()).set(`${label} ${target}`, relation));
  }
  const judged = new Map(annotatedTasks(gold, scheme).map((task) => [task, judgedPairs(gold, task)]));

  const finders = new Map<Task, ChainFinder>();
  function finderFor(task: Task): ChainFinder {
    const edges = (): Relation[] => gold.relations?.filter(({ label }) => taskOf.get(label) === task) ?? [];
    const finder = finders.get(task) ?? createChainFinder(edges(), { rules: scheme.rules });
    finders.set(task, finder);
    return finder;
  }

  return {
    corefer,
    find(edge) {
      if (taskOf.get(edge.label)?.clusters) return corefer(edge.source, edge.target) ? edge : undefined;
      return outgoing.get(edge.source)?.get(`${edge.label} ${edge.target}`);
    },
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
    polarity({ labels }, namesAny, pairs) {
      const tests = [...new Set(labels.map(({ name }) => judged.get(taskOf.get(name) as Task)))];
      if (tests.includes(undefined)) return "unknown";
      if (namesAny) return "positive";
      const isJudged = pairs().every(([a, b]) => tests.every((test) => test?.(a.mention.id, b.mention.id)));
      return isJudged ? "negative" : "unknown";
    },
  };
}
