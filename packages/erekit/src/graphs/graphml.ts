import type { Writer } from "@erekit/ere-types";
import { escapeXml } from "@erekit/formats";
import { type Column, findUserColumns, LINK_COLUMNS, NODE_COLUMNS } from "./columns.ts";
import type { GraphOptions } from "./event-graph.ts";
import { type NamedGraph, type NamedNode, namedGraphs } from "./named-graphs.ts";

const NODES: readonly Column<NamedNode>[] = [{ name: "kind", value: ({ kind }) => kind }, ...NODE_COLUMNS];

export const graphmlWriter = (options: GraphOptions): Writer => ({
  name: "graphml",
  description: "one graph of all the documents, for networkx, Gephi, Cytoscape or yEd",
  async *write(documents, context) {
    const { columns, graphs } = await findUserColumns(
      namedGraphs(documents, options, context),
      NODES,
      context,
    );
    const xml = (text: string): string => escapeXml(text, context);

    function declare<Row>(element: "node" | "edge", all: readonly Column<Row>[]) {
      const keys = all.map(
        ({ name, type = "string" }, at) =>
          `  <key id="${element[0]}${at}" for="${element}" attr.name="${xml(name)}" attr.type="${type}"/>\n`,
      );
      function write(attributes: string, row: Row, graph: NamedGraph): string {
        const data = all.map(({ value }, at) => {
          const cell = value(row, graph);
          return cell === undefined ? "" : `<data key="${element[0]}${at}">${xml(String(cell))}</data>`;
        });
        return `    <${element} ${attributes}>${data.join("")}</${element}>\n`;
      }
      return { keys: keys.join(""), write };
    }
    const [nodes, edges] = [declare("node", [...NODES, ...columns]), declare("edge", LINK_COLUMNS)];

    yield '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n';
    // Most programs read only a file's first graph, so the documents share one.
    yield `${nodes.keys}${edges.keys}  <graph edgedefault="directed">\n`;
    for await (const graph of graphs) {
      yield graph.nodes.map((node) => nodes.write(`id="${node.id}"`, node, graph)).join("");
      yield graph.links
        .map((link) => edges.write(`source="${link.source.id}" target="${link.target.id}"`, link, graph))
        .join("");
    }
    yield "  </graph>\n</graphml>\n";
  },
});
