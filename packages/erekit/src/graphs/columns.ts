import type { WriteContext } from "@erekit/ere-types";
import type { Cell } from "@erekit/formats";
import type { NamedGraph, NamedLink, NamedNode } from "./named-graphs.ts";

export interface Column<Row> {
  readonly name: string;
  /** As GraphML names it. Default: `string`. */
  readonly type?: "int" | "double" | "boolean";
  value(row: Row, graph: NamedGraph): Cell;
}

export const DOCUMENT: Column<unknown> = { name: "document", value: (_, { id }) => id };

export const NODE_COLUMNS: readonly Column<NamedNode>[] = [
  DOCUMENT,
  { name: "order", type: "int", value: ({ order }) => order },
  { name: "date", value: ({ date }) => date },
  { name: "when", value: ({ when }) => when },
  { name: "label", value: ({ text }) => text },
  { name: "phrase", value: ({ phrase }) => phrase },
  { name: "key", type: "boolean", value: ({ key }) => key },
  { name: "clause", value: ({ clause }) => clause },
  { name: "status", value: ({ status }) => status },
  { name: "after", value: ({ after }) => after?.join(" ") || undefined },
  { name: "with_previous", type: "boolean", value: ({ withPrevious }) => withPrevious },
  { name: "mentions", value: ({ mentions }) => mentions.join(" ") },
  { name: "start", type: "int", value: ({ start }) => start },
  { name: "end", type: "int", value: ({ end }) => end },
  { name: "document_date", value: (_, { date }) => date },
];

export const LINK_COLUMNS: readonly Column<NamedLink>[] = [
  { name: "label", value: ({ label }) => label },
  { name: "task", value: ({ task }) => task },
  { name: "confidence", type: "double", value: ({ confidence }) => confidence },
  { name: "standing", value: ({ standing }) => standing },
  { name: "rationale", value: ({ rationale }) => rationale },
];

/** The header comes first, so the user's columns are those of as many documents as can be held. */
const LOOK_AHEAD = { documents: 10_000, rows: 200_000 };
/** A field is repeated in every row, and a corpus may keep a whole table in one. */
const LONGEST_JSON = 200;

function cellOf(value: unknown): Cell {
  if (typeof value !== "object") return value as Cell;
  const json = value === null ? undefined : JSON.stringify(value);
  return json && json.length <= LONGEST_JSON ? json : undefined;
}

/** The user's own fields as columns, under names that none of `ours` has, and all the graphs again. */
export async function findUserColumns(
  source: AsyncGenerator<NamedGraph>,
  ours: readonly { name: string }[],
  { lose }: WriteContext,
): Promise<{ columns: Column<unknown>[]; graphs: AsyncIterable<NamedGraph> }> {
  const held: NamedGraph[] = [];
  for (let rows = 0; held.length < LOOK_AHEAD.documents && rows < LOOK_AHEAD.rows; ) {
    const { done, value: graph } = await source.next();
    if (done) break;
    held.push(graph);
    rows += graph.nodes.length + graph.links.length;
  }
  const fields = new Set(held.flatMap(({ meta }) => Object.keys(meta ?? {})));
  const taken = new Set(ours.map(({ name }) => name));
  const cells = new WeakMap<NamedGraph, Map<string, Cell>>();
  const columns = [...fields].map((field): Column<unknown> => {
    let name = field;
    while (!name || taken.has(name.toLowerCase())) name = `meta_${name}`;
    taken.add(name.toLowerCase());
    return { name, value: (_, graph) => cells.get(graph)?.get(field) };
  });

  async function* graphs(): AsyncIterable<NamedGraph> {
    for (const some of [held.splice(0), source]) {
      for await (const graph of some) {
        const entries = Object.entries(graph.meta ?? {}).filter(([, value]) => (value ?? null) !== null);
        const own = new Map(entries.map(([field, value]) => [field, cellOf(value)]));
        for (const [field, cell] of own) {
          if (!fields.has(field)) lose(`values of "${field}", which the first documents lack`, 1);
          else if (cell === undefined)
            lose(`values of "${field}" that are too long a list or object for a cell`, 1);
        }
        cells.set(graph, own);
        yield graph;
      }
    }
  }
  return { columns, graphs: graphs() };
}
