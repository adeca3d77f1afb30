import type { Mention, Span } from "@erekit/ere-types";

/** Notes the pairs that are scored, as places among a passage's mentions. */
export interface ScoredWindows {
  /** Each mention's earlier partners come in text order. */
  add(earlier: number, later: number): void;
  /** Stretches in which every pair was scored, if its mentions are at most `reach` apart. Nothing if all pairs were. */
  windows(reach?: number): Span[] | undefined;
}

export function trackScoredWindows(mentions: readonly Mention[]): ScoredWindows {
  // For each mention, the latest unbroken run of its earlier partners.
  const runs = mentions.map((_, at) => ({ first: at, last: at - 1 }));
  return {
    add(earlier, later) {
      const run = runs[later] as { first: number; last: number };
      if (earlier !== run.last + 1) run.first = earlier;
      run.last = earlier;
    },
    windows(reach = Infinity) {
      const ends = new Map<number, number>();
      let first = 0;
      for (const [at, run] of runs.entries()) {
        first = Math.max(first, at - reach, run.last === at - 1 ? run.first : at);
        ends.set(first, at);
      }
      if (first === 0) return undefined;
      // Where mentions nest, a stretch is cut so that it holds no neighbour.
      return Array.from(ends, ([from, to]) => ({
        start: Math.max((mentions[from] as Mention).start, (mentions[from - 1]?.start ?? -1) + 1),
        end: Math.min((mentions[to] as Mention).end, mentions[to + 1]?.start ?? Infinity),
      })).filter(({ start, end }) => start < end);
    },
  };
}
