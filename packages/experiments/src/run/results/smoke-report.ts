import { asText, joinBlocks, listOfLines, tableOf } from "./markdown.ts";
import type { Results } from "./results.ts";

/** Says which arms ran from end to end. It holds no score, since none would mean anything. */
export interface SmokeReport {
  readonly smoke: true;
  readonly title: string;
  readonly notes: readonly string[];
  readonly arms: readonly {
    readonly data: string;
    readonly name: string;
    readonly failure: string | undefined;
    readonly modelsTrained: number;
    readonly documents: number;
    readonly tasksScored: readonly string[];
  }[];
}

export function toSmokeReport({ title, tables }: Results): SmokeReport {
  return {
    smoke: true,
    title,
    notes: tables.flatMap(({ standIn }) =>
      standIn ? [`The data is missing, and ${standIn} stood in for it.`] : [],
    ),
    arms: tables.flatMap(({ data, arms }) =>
      arms.map(({ name, failure, runs, pooled }) => ({
        data,
        name,
        failure,
        modelsTrained: runs.flatMap(({ training = [] }) => training).length,
        documents: pooled?.documents ?? 0,
        tasksScored: Object.keys(pooled?.tasks ?? {}),
      })),
    ),
  };
}

export function formatSmokeReport({ title, notes, arms }: SmokeReport): string {
  return joinBlocks([
    `# Smoke run, not a result: ${asText(title)}`,
    "Each arm was tried for two steps on a few phrases, with a small model in place of its own. No score is given.",
    tableOf(
      arms,
      [
        ["data", ({ data }) => data],
        ["arm", ({ name }) => name],
        ["outcome", ({ failure }) => (failure ? "FAILED" : "ran")],
        ["tasks scored", ({ tasksScored }) => tasksScored.join(", ")],
        ["models trained", ({ modelsTrained }) => String(modelsTrained)],
      ],
      4,
    ),
    listOfLines([...notes, ...arms.flatMap(({ name, failure }) => (failure ? [`${name}: ${failure}`] : []))]),
  ]);
}
