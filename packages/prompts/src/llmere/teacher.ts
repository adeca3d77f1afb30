import { type Edge, type EventDocument, judgedPairs, type Scheme, type Task } from "@erekit/ere-types";
import { createChainFinder } from "@erekit/transitivity";
import { writeLists } from "../grammar.js";
import type { GoldAnswer, Question } from "../method.js";
import { CHAINS_HEADING, COREFERENCE_HEADING } from "../parse-answer.js";
import { TASKS_WITH_CHAINS } from "./settings.js";

interface TaskGold {
  holds(edge: Edge): boolean;
  isJudged(a: string, b: string): boolean;
  readonly findChain: ReturnType<typeof createChainFinder<Edge>> | undefined;
}

/** Writes the answers to train on: the lists, then the rationales that exist (section 3.3). */
export function createTeacher(
  gold: EventDocument,
  scheme: Scheme,
  seed: number | string,
): (question: Question) => GoldAnswer {
  const clusterOf = new Map(gold.clusters?.flatMap((cluster) => cluster.map((id) => [id, cluster] as const)));
  const corefer = (a: string, b: string): boolean =>
    clusterOf.has(a) && clusterOf.get(a) === clusterOf.get(b);
  const indexed = new Map<string, TaskGold>();

  function indexTask(task: Task): TaskGold {
    const edges = gold.relations?.filter((edge) => task.labels.some(({ name }) => name === edge.label)) ?? [];
    const outgoing = new Map<string, Set<string>>();
    for (const { source, label, target } of edges) {
      outgoing.set(source, (outgoing.get(source) ?? new Set<string>()).add(`${label} ${target}`));
    }
    return {
      holds: ({ source, label, target }) =>
        task.clusters ? corefer(source, target) : Boolean(outgoing.get(source)?.has(`${label} ${target}`)),
      isJudged: judgedPairs(gold, task),
      findChain: TASKS_WITH_CHAINS.has(task.name)
        ? createChainFinder(edges, { rules: scheme.rules })
        : undefined,
    };
  }

  return (question) => {
    const { task, focal, candidates } = question;
    const taskGold = indexed.get(task.name) ?? indexTask(task);
    indexed.set(task.name, taskGold);

    const source = focal.mention.id;
    const answered: Edge[] = [];
    const lists = task.labels.map(({ name: label }) =>
      candidates.flatMap(({ mention }, index) => {
        const edge = { source, label, target: mention.id };
        if (!taskGold.holds(edge)) return [];
        answered.push(edge);
        return [index];
      }),
    );

    const lines = [writeLists(question.grammar, lists)];
    const same = task.clusters ? [] : candidates.filter(({ mention }) => corefer(source, mention.id));
    if (same.length > 0)
      lines.push(`${COREFERENCE_HEADING}: ${same.map((other) => other.reference).join(", ")}`);
    const chains = writeChains(question, answered, taskGold, seed);
    if (chains.length > 0) lines.push(`${CHAINS_HEADING}: ${chains.join("; ")}`);

    const text = lines.join("\n");
    if (answered.length > 0) return { text, polarity: "positive" };
    const allJudged = candidates.every(({ mention }) => taskGold.isJudged(source, mention.id));
    return { text, polarity: allJudged ? "negative" : "unknown" };
  };
}

/** At most one chain for each answered event, through this question's candidates: `e1 cause e4 cause e6`. */
function writeChains(
  { id, focal, candidates }: Question,
  answered: readonly Edge[],
  { findChain }: TaskGold,
  seed: number | string,
): string[] {
  if (!findChain || answered.length === 0) return [];
  const aliasOf = new Map(candidates.map(({ mention, alias }) => [mention.id, alias]));
  const through = new Set(aliasOf.keys());
  return answered.flatMap((edge) => {
    const chain = findChain(edge, { seed: `${seed}/${id}`, through });
    if (!chain || chain.length < 2) return [];
    return [
      focal.alias + chain.map((link) => ` ${link.label.toLowerCase()} ${aliasOf.get(link.target)}`).join(""),
    ];
  });
}
