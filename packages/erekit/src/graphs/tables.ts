import type { FolderWriter } from "@erekit/ere-types";
import { csvHeader, csvRow } from "@erekit/formats";
import { type Column, DOCUMENT, findUserColumns, LINK_COLUMNS, NODE_COLUMNS } from "./columns.ts";
import type { GraphOptions } from "./event-graph.ts";
import { type NamedGraph, type NamedLink, type NamedNode, namedGraphs } from "./named-graphs.ts";

const TIMELINE: readonly Column<NamedNode>[] = [
  { name: "id", value: ({ id }) => id },
  ...NODE_COLUMNS.map((column) => (column.name === "label" ? { ...column, name: "event" } : column)),
];

const RELATIONS: readonly Column<NamedLink>[] = [
  DOCUMENT,
  ...(["source", "target"] as const).map(
    (end): Column<NamedLink> => ({ name: end, value: (link) => link[end].id }),
  ),
  ...LINK_COLUMNS,
  ...(["source", "target"] as const).flatMap((end) =>
    (["text", "phrase", "clause", "status", "order", "date"] as const).map(
      (field): Column<NamedLink> => ({
        name: `${end}_${field === "text" ? "event" : field}`,
        value: (link) => link[end][field],
      }),
    ),
  ),
];

const isEvent = ({ kind }: NamedNode): boolean => kind === "event";

export const csvWriter = (options: GraphOptions): FolderWriter => ({
  name: "csv",
  description: "timeline.csv and relations.csv, for a spreadsheet or a database",
  async *writeFiles(documents, context) {
    const found = namedGraphs(documents, options, context);
    const { columns, graphs } = await findUserColumns(found, [...TIMELINE, ...RELATIONS], context);
    const timeline = table("timeline.csv", [...TIMELINE, ...columns]);
    const relations = table("relations.csv", [...RELATIONS, ...columns]);
    yield* [timeline.header, relations.header];
    for await (const graph of graphs) {
      const links = graph.links.filter(({ source, target }) => isEvent(source) && isEvent(target));
      context.lose(
        "links with a time, beyond the dates and order that they give",
        graph.links.length - links.length,
      );
      yield* timeline.rows(graph.nodes.filter(isEvent), graph);
      yield* relations.rows(links, graph);
    }
  },
});

/** A piece costs a write, and one string cannot hold the rows of the longest document. */
const ROWS_A_PIECE = 1000;

function table<Row>(file: string, columns: readonly Column<Row>[]) {
  return {
    header: { file, text: csvHeader(columns.map(({ name }) => name)) },
    *rows(rows: readonly Row[], graph: NamedGraph) {
      for (let at = 0; at < rows.length; at += ROWS_A_PIECE) {
        const lines = rows
          .slice(at, at + ROWS_A_PIECE)
          .map((row) => csvRow(columns.map(({ value }) => value(row, graph))));
        yield { file, text: lines.join("") };
      }
    },
  };
}
