import type { EventDocument } from "@erekit/ere-types";
import { MultiDirectedGraph } from "graphology";
import { eventGraph, type GraphOptions, type LinkAttributes, type NodeAttributes } from "./event-graph.ts";

/** A document's events and times, and the links between them. A node's key is the id of its first mention. */
export function toGraphology(
  document: EventDocument,
  options: GraphOptions = {},
): MultiDirectedGraph<
  NodeAttributes,
  LinkAttributes,
  Pick<EventDocument, "id" | "date" | "meta" | "problems">
> {
  const { nodes, links } = eventGraph(document, options);
  const { id, date, meta, problems } = document;
  const graph: ReturnType<typeof toGraphology> = new MultiDirectedGraph();
  graph.replaceAttributes({
    id,
    ...(date && { date }),
    ...(meta && { meta }),
    ...(problems && { problems }),
  });
  for (const [key, attributes] of nodes) graph.addNode(key, attributes);
  for (const { source, target, attributes } of links) graph.addEdge(source, target, attributes);
  return graph;
}
