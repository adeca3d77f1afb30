import type { Scheme } from "@erekit/ere-types";
import { type Judgement, type ScoreReport, scoreCaveats, scoreTables, type Verdict } from "@erekit/scoring";
import { block, frame } from "./html.ts";
import { packGraph } from "./pack-graph.ts";
import type { Entry, Scores } from "./page-data.ts";
import { splitDocument } from "./split-document.ts";

export interface ScoredPage {
  /** Give this to `score` as `onJudged`. Documents are held packed, at about their size in the page. */
  add(judgement: Judgement): void;
  /** The page, in pieces, once `score` has returned. */
  stream(report: ScoreReport): AsyncIterable<string>;
}

interface Held {
  readonly entry: Entry;
  readonly graph: string;
  /** By label, since only the report says which tasks count. */
  readonly verdicts: ReadonlyMap<string, Record<Verdict, number>>;
}

/** A page of predictions against gold: hits, false links, misses and the score tables. */
export function createScoredPage(): ScoredPage {
  const held: Held[] = [];
  let scheme: Scheme | undefined;

  function* blocks(report: ScoreReport): Iterable<string> {
    if (scheme) yield block("scheme", scheme);
    yield block("scores", scoresOf(report));
    const labels =
      scheme?.tasks.filter(({ name }) => Object.hasOwn(report.tasks, name)).flatMap((task) => task.labels) ??
      [];
    const gaps = new Map(report.incomplete.map(({ document, reason }) => [document, [reason]]));
    for (const { entry, graph, verdicts } of held) {
      const sum = (verdict: Verdict): number =>
        labels.reduce((total, { name }) => total + (verdicts.get(name)?.[verdict] ?? 0), 0);
      yield block("entry", {
        ...entry,
        failures: entry.failures.length > 0 ? entry.failures : (gaps.get(entry.id) ?? []),
        verdicts: { hit: sum("hit"), false: sum("false"), miss: sum("miss") },
      });
      yield block("graph", graph);
    }
  }

  return {
    add(judgement) {
      scheme = judgement.scheme;
      const { entry, graph } = splitDocument(judgement.document, scheme);
      const verdicts = new Map<string, Record<Verdict, number>>();
      for (const { label, verdict } of graph.relations) {
        const counts = verdicts.get(label) ?? { hit: 0, false: 0, miss: 0 };
        if (verdict) counts[verdict]++;
        verdicts.set(label, counts);
      }
      held.push({ entry, verdicts, graph: packGraph({ ...graph, f1: f1Of(judgement.scores) }) });
    },
    stream: (report) => frame(blocks(report)),
  };
}

/** A task with nothing to find and nothing found has no F1 to speak of. */
function f1Of(scores: ScoreReport["tasks"]): Record<string, number> {
  const telling = Object.entries(scores).filter(
    ([, score]) => !("tp" in score) || score.gold + score.predicted > 0,
  );
  return Object.fromEntries(telling.map(([task, { f1 }]) => [task, f1]));
}

function scoresOf(report: ScoreReport): Scores {
  const { documents, split, scheme, protocol, undirected, incomplete, tasks } = report;
  const gaps = `Incomplete predictions, whose gaps count as misses: ${incomplete.length}.`;
  return {
    facts: [
      ["documents", String(documents)],
      ["split", split],
      ["scheme", scheme],
      ["protocol", protocol + (undirected ? ", undirected" : "")],
    ],
    f1: Object.fromEntries(Object.entries(tasks).map(([task, { f1 }]) => [task, f1])),
    tables: scoreTables(report),
    caveats: [...(incomplete.length > 0 ? [gaps] : []), ...scoreCaveats(report)],
  };
}
