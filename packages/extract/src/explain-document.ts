import { type EventDocument, edgeKey, type Linker, type Problem, type Rationale } from "@erekit/ere-types";
import type { Decision } from "./decision.ts";
import { explainGraph } from "./explain-graph.ts";
import { overWindows } from "./over-windows.ts";

/** A finished graph with the model's own rationales, each checked, wherever it gives one. Its relations stay as they are. */
export async function explainDocument(
  graph: EventDocument,
  linker: Linker,
  decision: Decision,
): Promise<EventDocument> {
  const own = new Map<string, Rationale>();
  const problems: Problem[] = [...(graph.problems ?? [])];
  for await (const links of overWindows(graph, linker, async (passage) =>
    linker.explain?.(passage, decision.tasks, graph),
  )) {
    for (const problem of links?.problems ?? []) problems.push(problem);
    for (const pair of links?.pairs ?? []) {
      if (pair.rationale && !own.has(edgeKey(pair))) own.set(edgeKey(pair), pair.rationale);
    }
  }
  const relations = (graph.relations ?? []).map((relation) => {
    const rationale = own.get(edgeKey(relation));
    return rationale ? { ...relation, rationale } : relation;
  });
  return {
    ...graph,
    relations: explainGraph(graph, { relations, clusters: graph.clusters ?? [] }, decision),
    ...(problems.length > 0 && { problems }),
  };
}
