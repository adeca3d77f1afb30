import type { EventDocument } from "@erekit/ere-types";

export const countWords = (text: string): number => text.match(/\S+/g)?.length ?? 0;

/** One line of counts: documents, words, mentions by kind and status, clusters, relations by label. */
export function summarize(documents: readonly EventDocument[]): string {
  const counts = new Map([["documents", documents.length]]);
  const add = (name: string, count = 1): unknown => counts.set(name, (counts.get(name) ?? 0) + count);
  for (const { text, mentions = [], clusters = [] } of documents) {
    add("words", countWords(text));
    for (const kind of ["event", "time"]) add(`${kind}s`, mentions.filter((m) => m.kind === kind).length);
    for (const name of ["negated", "hypothetical"])
      add(name, mentions.filter((m) => m.status === name).length);
    add("clusters", clusters.filter(({ length }) => length > 1).length);
  }
  for (const { relations = [] } of documents) for (const { label } of relations) add(label);
  return [...counts].map(([name, count]) => `${count} ${name}`).join(", ");
}
