import type { Documents, EventDocument, WriteContext } from "@erekit/ere-types";
import { createNamer } from "@erekit/formats";
import { eventGraph, type GraphOptions, type LinkAttributes, type NodeAttributes } from "./event-graph.ts";

export interface NamedNode extends NodeAttributes {
  /** Unique across the documents. */
  readonly id: string;
}

export interface NamedLink extends LinkAttributes {
  readonly source: NamedNode;
  readonly target: NamedNode;
}

export interface NamedGraph extends Pick<EventDocument, "id" | "date" | "meta"> {
  /** The id, made safe and unique. */
  readonly name: string;
  readonly nodes: readonly NamedNode[];
  readonly links: readonly NamedLink[];
}

/** Each document's graph, ready to share a file with the others. */
export async function* namedGraphs(
  documents: Documents,
  options: GraphOptions,
  { lose, scheme }: WriteContext,
): AsyncGenerator<NamedGraph> {
  const nameOf = createNamer();
  for await (const document of documents) {
    const { nodes, links, losses } = eventGraph(document, { ...options, scheme });
    for (const [what, count] of Object.entries(losses)) lose(what, count);
    const { id, date, meta } = document;
    const name = nameOf(id);
    const counts = { event: 0, time: 0 };
    const named = new Map(
      [...nodes].map(([key, node]) => [
        key,
        { id: `${name}_${node.kind[0]}${++counts[node.kind]}`, ...node },
      ]),
    );
    yield {
      ...{ id, date, meta, name },
      nodes: [...named.values()],
      links: links.map(({ source, target, attributes }) => ({
        source: named.get(source) as NamedNode,
        target: named.get(target) as NamedNode,
        ...attributes,
      })),
    };
  }
}
