import type { TrainingSize } from "../plan/measure-training.ts";
import { asText, type Column, counted, joinBlocks, listOfLines, tableOf } from "./markdown.ts";

/** One training of one run, or a run that trains nothing. */
export interface DryRunRow extends Partial<TrainingSize> {
  readonly data: string;
  readonly arm: string;
  readonly fold: string | undefined;
  readonly seed: number;
  readonly tasks?: readonly string[];
  readonly testDocuments: number;
  /** Why its figures are not exact. */
  readonly estimated?: readonly string[];
  /** The earlier arm whose training it uses. */
  readonly sharedWith?: string | undefined;
  readonly isFinished?: boolean;
}

export interface DryRun {
  readonly title: string;
  readonly rows: readonly DryRunRow[];
  readonly failures: readonly string[];
}

export function formatDryRun({ title, rows, failures }: DryRun): string {
  const reasons = [...new Set(rows.flatMap(({ estimated = [] }) => estimated))];
  const figure = (key: "examples" | "tokens" | "steps"): Column<DryRunRow> => [
    key,
    (row) => row[key] !== undefined && `${row.estimated?.length ? "~" : ""}${row[key].toLocaleString("en")}`,
  ];
  const toDo = rows.filter(({ steps, sharedWith, isFinished }) => steps && !sharedWith && !isFinished);
  const total = (key: "tokens" | "steps"): number => toDo.reduce((sum, row) => sum + (row[key] ?? 0), 0);
  const about = toDo.some(({ estimated }) => estimated?.length) ? "about " : "";
  return joinBlocks([
    `# Dry run: ${asText(title)}`,
    tableOf(
      rows,
      [
        ["data", ({ data }) => data],
        ["arm", ({ arm }) => arm],
        ["fold", ({ fold }) => fold],
        ["seed", ({ seed }) => String(seed)],
        ["training", describeTraining],
        ["documents", ({ documents }) => documents?.toLocaleString("en")],
        figure("examples"),
        figure("tokens"),
        figure("steps"),
        ["test documents", ({ testDocuments }) => testDocuments.toLocaleString("en")],
      ],
      5,
    ),
    `To do: ${counted(toDo.length, "training")}, of ${about}${counted(total("tokens"), "token")} and ${counted(total("steps"), "step")}, over all epochs.`,
    listOfLines([
      ...reasons.map((reason) => `Estimated (~): ${reason}.`),
      ...failures.map((line) => `Cannot run. ${line}`),
    ]),
  ]);
}

function describeTraining({ tasks, sharedWith, isFinished }: DryRunRow): string {
  if (!tasks) return "none";
  return isFinished ? "finished" : sharedWith ? `as ${sharedWith}` : tasks.join(", ");
}
