import type { Difference, Groups, Interval, Resampled, ScoreReport, TaskScore } from "./report.ts";

/** Cells as a person reads them, in any medium. Scores are percentages. */
export interface ScoreTable {
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** So many columns hold names, and the rest numbers. */
  readonly textColumns: number;
}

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

export function scoreTables(report: ScoreReport): ScoreTable[] {
  const { by = {}, against } = report;
  return [
    totals(report),
    ...Object.values(report.tasks).flatMap(clusterMetrics),
    ...Object.entries(by).map(([name, groups]) => breakdown(name, groups)),
    ...(against ? [comparison(against)] : []),
  ];
}

/** What the scores leave out, a sentence each. */
export function scoreCaveats({ notScored, notes }: ScoreReport): string[] {
  return [
    ...Object.entries(notScored).map(([task, reason]) => `${task} is not scored: ${reason}.`),
    ...notes.map(({ message, count }) => `${message}: ${count}.`),
  ];
}

function totals({ tasks, overall, intervals, awareness, mentions = {} }: ScoreReport): ScoreTable {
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

function clusterMetrics(score: TaskScore): ScoreTable[] {
  if ("tp" in score) return [];
  const rows = Object.entries(METRICS).map(([key, name]) => [
    name,
    ...shares(score[key as keyof typeof METRICS]),
  ]);
  return [
    table(["coreference metric", ...COLUMNS.slice(0, 3)], [...rows, ["CoNLL", "", "", percent(score.conll)]]),
  ];
}

function breakdown(name: string, groups: Groups): ScoreTable {
  const rows = Object.entries(groups).flatMap(([task, scores]) =>
    Object.entries(scores).map(([group, score]) => [task, group, ...cells(score)]),
  );
  return table(["task", name, ...COLUMNS], rows, 2);
}

function comparison({ tasks, overall }: Resampled<Difference>): ScoreTable {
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

const table = (header: string[], rows: string[][], textColumns = 1): ScoreTable => ({
  header,
  rows,
  textColumns,
});
