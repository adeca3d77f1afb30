import type { EventDocument, Mention } from "@erekit/ere-types";

/** A document's relations for a person: one line each, under the sentence-order of their sources. */
export function formatGraph({ id, mentions = [], relations = [], clusters = [] }: EventDocument): string {
  const names = nameMentions(mentions);
  const starts = new Map(mentions.map((mention) => [mention.id, mention.start]));
  const order = (a: string, b: string): number => (starts.get(a) ?? 0) - (starts.get(b) ?? 0);
  const rows = relations
    .toSorted((a, b) => order(a.source, b.source) || order(a.target, b.target))
    .map(({ source, label, target, confidence }) => [
      names.get(source) ?? source,
      label,
      names.get(target) ?? target,
      confidence?.toFixed(2) ?? "",
    ]);
  const widths = [0, 1, 2].map((column) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  const lines = [
    ...rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ")),
    ...clusters.map((cluster) => `same event: ${cluster.map((member) => names.get(member)).join(", ")}`),
  ];
  const heading = `${printable(id)}: ${mentions.length} mentions, ${relations.length} relations`;
  return [heading, ...lines.map((line) => `  ${line}`.trimEnd()), ""].join("\n");
}

/** A mention's words, with its id where the words alone would be ambiguous. */
function nameMentions(mentions: readonly Mention[]): Map<string, string> {
  const counts = new Map<string, number>();
  for (const { text } of mentions) counts.set(text, (counts.get(text) ?? 0) + 1);
  return new Map(
    mentions.map(({ id, text }) => [id, printable(counts.get(text) === 1 ? text : `${text} (${id})`)]),
  );
}

/** A document's control characters must not drive the terminal. */
function printable(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ");
}
