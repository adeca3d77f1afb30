import { at } from "./at.ts";
import type { Edge, GraphOptions } from "./edge.ts";
import { FactTable } from "./fact-table.ts";
import { changeEdges, isGraph, type RelationGraph } from "./graphology.ts";
import { factOf, indexGraph } from "./index-graph.ts";

/** A copy of a graphology graph, with the edges that its own give as an array. */
export function closure<G extends RelationGraph>(graph: G, options?: GraphOptions): G;
/**
 * The input edges, then every other edge that they imply between two different events: for each
 * mention of each, and under each name (both directions of a symmetric label, and inverses).
 */
export function closure<E extends Edge>(edges: readonly E[], options?: GraphOptions): (E | Edge)[];
export function closure<E extends Edge>(
  edges: readonly E[] | RelationGraph,
  options: GraphOptions = {},
): (E | Edge)[] | RelationGraph {
  if (isGraph(edges)) return changeEdges(edges, (own) => closure(own, options));
  const graph = indexGraph(edges, options);
  const { grammar, mentions, sources } = graph;
  const facts = new FactTable(mentions.length, { ...grammar, excluded: [] });
  const statedBy = mentions.map((): number[] => []);
  sources.forEach((source, index) => {
    facts.add(factOf(graph, index));
    at(statedBy, source).push(index);
  });

  const closed: (E | Edge)[] = [...edges];
  mentions.forEach((ids, event) => {
    grammar.labelOf.forEach((label, symbol) => {
      const row = facts.row(event, symbol);
      if (label === undefined || !row) return;
      const others = row.without().filter((other) => other !== event);
      const stated = new Map(ids.map((id) => [id, new Set<string>()]));
      for (const index of at(statedBy, event)) {
        const edge = at(edges, index);
        if (edge.label === label) stated.get(edge.source)?.add(edge.target);
      }
      for (const [source, known] of stated) {
        for (const other of others) {
          for (const target of at(mentions, other)) {
            if (!known.has(target)) closed.push({ source, label, target });
          }
        }
      }
    });
  });
  return closed;
}
