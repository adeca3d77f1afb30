import type { Edge } from "@erekit/ere-types";
import type { CheckReport, Contradiction, Counts } from "erekit";
import { markdownTable } from "markdown-table";
import { amount } from "./amount.ts";

/** The report for a person. The totals come last, where a terminal leaves them in view. */
export function formatCheck({ counts, problems, contradictions, unreadable }: CheckReport): string {
  const byCode = new Map<string, number>();
  for (const { code } of problems) byCode.set(code, (byCode.get(code) ?? 0) + 1);
  const codes = [...byCode].map(([code, count]) => `${count} ${code}`).join(", ");
  return [
    ...section("Contradictions", contradictions.map(formatContradiction)),
    ...section(
      "Records skipped or in doubt",
      problems.map(({ document, message }) => `${document}: ${message}`),
    ),
    ...section("Unreadable records", unreadable),
    ...counts.flatMap(formatCounts),
    [
      `${amount(problems.length, "record")} skipped or in doubt${codes && `: ${codes}`}`,
      amount(contradictions.length, "contradiction"),
      ...(unreadable.length > 0 ? [amount(unreadable.length, "unreadable record")] : []),
      ...(counts.length === 0 ? [amount(0, "document")] : []),
    ].join("\n"),
  ].join("\n\n");
}

const section = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [[title, ...lines.map((line) => `  ${line}`)].join("\n")] : [];

function formatCounts(counts: Counts): string[] {
  const heading = [
    `${counts.scheme}: ${amount(counts.documents, "document")}`,
    amount(counts.events, "event mention"),
    amount(counts.times, "time expression"),
    ...(counts.sentences > 0 ? [amount(counts.sentences, "sentence")] : []),
    ...(counts.clusters > 0 ? [amount(counts.clusters, "cluster")] : []),
  ].join(", ");
  const rows = Object.entries(counts.tasks).flatMap(([name, task]) => {
    const labels = Object.entries(task.relations).filter(([, count]) => count > 0);
    const total = labels.reduce((sum, [, count]) => sum + count, 0);
    const details = [
      ...labels.map(([label, count]) => `${count} ${label}`),
      ...(task.judgedPairs > 0 ? [`${amount(task.judgedPairs, "pair")} judged`] : []),
      ...(task.unknownPairs > 0 ? [`${amount(task.unknownPairs, "pair")} unknown`] : []),
    ];
    return task.documents + total > 0 ? [[name, `${task.documents}`, `${total}`, details.join(", ")]] : [];
  });
  if (rows.length === 0) return [`${heading}, no labels`];
  return [
    heading,
    markdownTable([["task", "documents", "relations", "detail"], ...rows], { align: ["l", "r", "r", "l"] }),
  ];
}

function formatContradiction(conflict: Contradiction): string {
  const mention = (id: string): string =>
    id in conflict.mentions ? `${JSON.stringify(conflict.mentions[id])} (${id})` : id;
  const edge = ({ source, label, target }: Edge): string => `${mention(source)} ${label} ${mention(target)}`;
  const links = (chain: readonly Edge[]): string[] => chain.map((link) => `  ${edge(link)}`);
  const [, rest] = conflict.chains;
  const lines =
    conflict.kind === "exclusion"
      ? conflict.claims.flatMap((claim, side) => {
          const chain = conflict.chains[side] ?? [];
          const stated = `${side === 0 ? "" : "contradicts "}${edge(claim)}`;
          return chain.map(edge).join() === edge(claim)
            ? [stated]
            : [`${stated}, which follows from`, ...links(chain)];
        })
      : [
          `${edge(conflict.edge)} ${rest.length > 0 ? "closes a cycle with" : "relates an event to itself"}`,
          ...links(rest),
        ];
  return [conflict.document, ...lines].join("\n    ");
}
