import { annotatedTasks, type EventDocument, eventNamer, type Scheme } from "@erekit/ere-types";
import type { Entry, Graph } from "./page-data.ts";

/** Parts a document into what the list needs at once, and what can wait. */
export function splitDocument(
  document: EventDocument & Partial<Pick<Graph, "mentions" | "relations">>,
  scheme: Scheme,
): { entry: Entry; graph: Graph } {
  const { id, text, date, meta, sentences, clusters, problems } = document;
  const { mentions = [], relations = [] }: Partial<Pick<Graph, "mentions" | "relations">> = document;
  const eventOf = eventNamer(clusters ?? []);
  const found = mentions.filter(({ kind, verdict }) => kind === "event" && verdict !== "miss");
  const events = new Set(found.map((mention) => eventOf(mention.id))).size;
  const failures = (problems ?? []).filter(({ failed }) => failed).map(({ message }) => message);
  const tasks = annotatedTasks(document, scheme).map(({ name }) => name);
  return {
    entry: { id, text, date, meta, scheme: scheme.name, events, failures },
    graph: { sentences, mentions, relations, clusters, problems, tasks },
  };
}
