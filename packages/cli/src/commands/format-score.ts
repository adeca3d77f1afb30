import { type ScoreReport, type ScoreTable, scoreCaveats, scoreTables } from "@erekit/scoring";
import { markdownTable } from "markdown-table";

const NAMED_AT_MOST = 20;

/** Markdown that also reads well in a terminal. Scores are percentages. */
export function formatScore(report: ScoreReport, gold: string): string {
  return [heading(report, gold), ...scoreTables(report).map(formatTable)].join("\n\n");
}

/** What the scores leave out, for standard error. */
export function scoreWarnings(report: ScoreReport): string[] {
  const unnamed = report.incomplete.length - NAMED_AT_MOST;
  return [
    ...scoreCaveats(report),
    ...report.incomplete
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

function formatTable({ header, rows, textColumns }: ScoreTable): string {
  return markdownTable([header, ...rows], {
    align: header.map((_, column) => (column < textColumns ? "l" : "r")),
  });
}
