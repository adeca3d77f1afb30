import type { Difference, Groups, Interval, Resampled, ScoreReport, TaskScore } from "@erekit/scoring";
import { markdownTable } from "markdown-table";

type Score = Pick<TaskScore, "precision" | "recall" | "f1">;

const COLUMNS = ["precision", "recall", "F1", "correct", "predicted", "gold"];
const METRICS = {
  muc: "MUC",
  b3: "B³",
  ceafe: "CEAF-e",
  blanc: "BLANC",
  ceafm: "CEAF-m",
  lea: "LEA",
} as const;
const NAMED_AT_MOST = 20;

/** Markdown that also reads well in a terminal. Scores are percentages. */
export function formatScore(report: ScoreReport, gold: string): string {
  const { by = {}, against } = report;
  return [
    heading(report, gold),
    totals(report),
    ...Object.values(report.tasks).flatMap(clusterMetrics),
    ...Object.entries(by).map(([name, groups]) => breakdown(name, groups)),
    ...(against ? [comparison(against)] : []),
  ].join("\n\n");
}

/** What the scores leave out, for standard error. */
export function scoreWarnings({ notScored, notes, incomplete }: ScoreReport): string[] {
  const unnamed = incomplete.length - NAMED_AT_MOST;
  return [
    ...Object.entries(notScored).map(([task, reason]) => `${task} is not scored: ${reason}.`),
    ...notes.map(({ message, count }) => `${message}: ${count}.`),
    ...incomplete
      .slice(0, NAMED_AT_MOST)
      .map(({ document, reason }) => `"${document}" is incomplete: ${reason}`),
    ...(unnamed > 0 ? [`${unnamed} more are incomplete; --json lists them all.`] : []),
  ];
}

function heading(report: ScoreReport, gold: string): string {
  const { split, documents, scheme, protocol, undirected, incomplete } = report;
  return [
    `Gold: ${gold}, split ${split}, ${documents} document${documents === 1 ? "" : "s"}`,
    `Protocol: ${protocol}${undirected ? ", undirected" : ""} (scheme ${scheme})`,
    ...(incomplete.length > 0
      ? [`Incomplete predictions: ${incomplete.length}. Their gaps count as misses.`]
      : []),
  ].join("\n");
}

function totals({ tasks, overall, intervals, awareness, mentions = {} }: ScoreReport): string {
  const row = (name: string, scores: string[], interval?: Interval) => [
    name,
    ...scores,
    ...(interval ? [range(interval)] : []),
  ];
  const names = Object.keys(tasks);
  return table(
    ["task", ...COLUMNS, ...(intervals ? ["95% interval"] : [])],
    [
      ...Object.entries(tasks).map(([task, score]) => row(task, cells(score), intervals?.tasks[task])),
      ...(names.length > 1
        ? [row("overall", ["", "", percent(overall), "", "", ""], intervals?.overall)]
        : []),
      ...(awareness ? [row("temporal awareness", shares(awareness))] : []),
      ...Object.entries(mentions).map(([kind, score]) => row(`${kind} mentions`, cells(score))),
    ],
  );
}

function clusterMetrics(score: TaskScore): string[] {
  if ("tp" in score) return [];
  const rows = Object.entries(METRICS).map(([key, name]) => [
    name,
    ...shares(score[key as keyof typeof METRICS]),
  ]);
  return [
    table(["coreference metric", ...COLUMNS.slice(0, 3)], [...rows, ["CoNLL", "", "", percent(score.conll)]]),
  ];
}

function breakdown(name: string, groups: Groups): string {
  const rows = Object.entries(groups).flatMap(([task, scores]) =>
    Object.entries(scores).map(([group, score]) => [task, group, ...cells(score)]),
  );
  return table(["task", name, ...COLUMNS], rows, 2);
}

function comparison({ tasks, overall }: Resampled<Difference>): string {
  const entries = Object.entries(tasks);
  const rows = [...entries, ...(entries.length > 1 ? [["overall", overall] as const] : [])].map(
    ([task, { other, difference, interval, p }]) => [
      task,
      percent(other),
      (difference > 0 ? "+" : "") + percent(difference),
      range(interval),
      p.toPrecision(2),
    ],
  );
  return table(["task", "other F1", "difference", "95% interval", "p"], rows);
}

const percent = (fraction: number): string => (100 * fraction).toFixed(2);

const range = ([low, high]: Interval): string => `${percent(low)} to ${percent(high)}`;

const shares = ({ precision, recall, f1 }: Score): string[] => [precision, recall, f1].map(percent);

const cells = (score: TaskScore): string[] => [
  ...shares(score),
  ...("tp" in score ? [score.tp, score.predicted, score.gold].map(String) : ["", "", ""]),
];

function table(header: string[], rows: string[][], textColumns = 1): string {
  return markdownTable([header, ...rows], {
    align: header.map((_, column) => (column < textColumns ? "l" : "r")),
  });
}
