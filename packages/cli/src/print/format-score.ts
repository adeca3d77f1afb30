import { type ScoreReport, type ScoreTable, scoreCaveats, scoreTables } from "@erekit/scoring";
import { markdownTable } from "markdown-table";
import { amount } from "./amount.ts";
import { warn } from "./terminal-reporter.ts";

const NAMED_AT_MOST = 20;

/** Markdown that also reads well in a terminal. Scores are percentages. */
export function formatScore(report: ScoreReport, gold: string): string {
  return [heading(report, gold), ...scoreTables(report).map(formatTable)].join("\n\n");
}

/** Prints what the scores leave out, and says whether any prediction is incomplete. */
export function warnOfGaps(report: ScoreReport): boolean {
  const { incomplete } = report;
  for (const caveat of scoreCaveats(report)) warn(caveat);
  for (const { document, reason } of incomplete.slice(0, NAMED_AT_MOST))
    warn(`"${document}" is incomplete: ${reason}`);
  if (incomplete.length > NAMED_AT_MOST)
    warn(`${incomplete.length - NAMED_AT_MOST} more are incomplete; --json lists them all.`);
  return incomplete.length > 0;
}

function heading(report: ScoreReport, gold: string): string {
  const { split, documents, scheme, protocol, undirected, incomplete } = report;
  return [
    `Gold: ${gold}, split ${split}, ${amount(documents, "document")}`,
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
