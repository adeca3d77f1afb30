import {
  confidenceOf,
  type Linker,
  type LinkOptions,
  type Links,
  type Passage,
  type Relation,
  type Scheme,
  type Task,
  tasksByLabel,
} from "@erekit/ere-types";

export interface ShortlistOptions {
  /** Scores every pair that it can, however unlikely. */
  readonly classifier: Linker;
  /** The classifier's. Its tasks stand for those of the same name. */
  readonly scheme: Scheme;
  /** Candidates for each mention and task. */
  readonly size: number;
  /** By task, the language model's share of a fused score. Without, its own scores stand. */
  readonly weights?: Readonly<Record<string, number>> | undefined;
}

/** A classifier may have a pair's direction wrong, so the other end ranks it too, this much lower. */
const REVERSED = 0.1;
/** What the language model's silence counts for: it can doubt a pair, not veto it. */
const LEAST_CHANCE = 1e-3;

/** Asks a language model only about each mention's likeliest partners, so that its questions grow as the mentions do. */
export function withShortlist(
  linker: Linker,
  { classifier, scheme, size, weights }: ShortlistOptions,
): Linker {
  const taskOf = tasksByLabel(scheme.tasks);
  const isTwoWay = (label: string): boolean =>
    Boolean(taskOf.get(label)?.clusters || scheme.rules.symmetric?.includes(label));
  const keyOf = (label: string, ...ids: string[]): string =>
    JSON.stringify([taskOf.get(label)?.name, ...ids]);

  async function narrow(
    passage: Passage,
    tasks: readonly Task[],
    signal: LinkOptions["signal"],
  ): Promise<{ narrowed: Passage; scored: readonly Relation[] } & Pick<Links, "windows">> {
    const { pairs: scored, windows } = await classifier.link(passage, tasks, { signal });
    const ranked = scored
      .flatMap((pair) => [
        { pair, from: pair.source, to: pair.target, rank: confidenceOf(pair) },
        {
          pair,
          from: pair.target,
          to: pair.source,
          rank: confidenceOf(pair) * (isTwoWay(pair.label) ? 1 : REVERSED),
        },
      ])
      .sort((a, b) => b.rank - a.rank);
    const lists = new Map<string, Set<string>>();
    const listOf = (key: string): Set<string> =>
      lists.get(key) ?? (lists.set(key, new Set()).get(key) as Set<string>);
    for (const { pair, from, to } of ranked) {
      const list = listOf(keyOf(pair.label, from));
      if (list.size >= size) continue;
      list.add(to);
      // Coreference counts only if both ends say so.
      if (taskOf.get(pair.label)?.clusters) listOf(keyOf(pair.label, to)).add(from);
    }
    const shortlist = (task: Task, id: string): Set<string> => {
      const names = tasks.includes(task) ? [task.name] : tasks.map(({ name }) => name);
      return new Set(names.flatMap((name) => [...listOf(JSON.stringify([name, id]))]));
    };
    const isListed = ({ source, label, target }: Relation): boolean =>
      listOf(keyOf(label, source)).has(target) ||
      (isTwoWay(label) && listOf(keyOf(label, target)).has(source));
    return { narrowed: { ...passage, shortlist }, scored: scored.filter(isListed), windows };
  }

  /** The weighted geometric mean of the two chances of a link, with the classifier's label. */
  function fuse(
    scored: readonly Relation[],
    answered: readonly Relation[],
    shares: Readonly<Record<string, number>>,
  ): Relation[] {
    const chances = new Map<string, number>();
    for (const pair of answered) {
      const key = keyOf(pair.label, pair.source, pair.target);
      chances.set(key, Math.min(1, (chances.get(key) ?? 0) + confidenceOf(pair)));
    }
    return scored.map((pair) => {
      const { source, label, target } = pair;
      const back = isTwoWay(label) ? chances.get(keyOf(label, target, source)) : 0;
      const chance = Math.max(LEAST_CHANCE, chances.get(keyOf(label, source, target)) ?? 0, back ?? 0);
      const share = shares[taskOf.get(label)?.name ?? ""] ?? 0;
      return { ...pair, confidence: chance ** share * confidenceOf(pair) ** (1 - share) };
    });
  }

  const { explain } = linker;
  return {
    fits: (passage) => linker.fits(passage),
    // The floors are for the final scores, so neither model gets them.
    async link(passage, tasks, { signal } = {}) {
      const { narrowed, scored, windows } = await narrow(passage, tasks, signal);
      const { pairs, problems } = await linker.link(narrowed, tasks, { signal });
      return { pairs: weights ? fuse(scored, pairs, weights) : pairs, ...(windows && { windows }), problems };
    },
    ...(explain && {
      explain: async (passage, tasks, graph, { signal } = {}) =>
        explain((await narrow(passage, tasks, signal)).narrowed, tasks, graph, { signal }),
    }),
  };
}
