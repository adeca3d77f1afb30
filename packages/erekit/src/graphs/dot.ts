import type { Writer } from "@erekit/ere-types";
import type { GraphOptions } from "./event-graph.ts";
import { type NamedLink, type NamedNode, namedGraphs } from "./named-graphs.ts";

const LOOKS: Readonly<Record<string, string>> = {
  temporal: 'color="#9ca3af", fontcolor="#6b7280"',
  causal: 'color="#c2410c", fontcolor="#9a3412", penwidth=1.6',
  subevent: 'color="#15803d", fontcolor="#166534", arrowhead=odiamond',
};
const LINE = /\S.{0,27}(?= |$)|\S{1,28}/gu;
const MOST_LINES = 8;

export const dotWriter = (options: GraphOptions): Writer => ({
  name: "dot",
  description: "a drawing of the direct links, for Graphviz",
  async *write(documents, context) {
    const { lose } = context;

    /** Graphviz reads backslashes and &entities; in a label. */
    function label(...paragraphs: readonly (string | undefined)[]): string {
      const lines = paragraphs.flatMap(
        (text) => text?.replace(/[\s\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, " ").match(LINE) ?? [],
      );
      lose("ends of very long labels", Number(lines.length > MOST_LINES));
      const shown = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), "…"] : lines;
      return `label="${shown.map((line) => line.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;")).join("\\n")}"`;
    }
    function node({ id, kind, text, phrase, key, clause, status, date, when }: NamedNode): string {
      if (kind === "time") return `    "${id}" [${label(text, date)}, shape=note, fillcolor="#fef3c7"];\n`;
      const words = clause?.trim() === text.trim() ? undefined : clause;
      const name = phrase ? [phrase, status && `(${status})`] : [`[${text}] ${status ?? ""}`.trim(), words];
      const look = `${status ? ', style="rounded,dashed"' : ""}${key ? ", penwidth=2.4" : ""}`;
      return `    "${id}" [${label(...name, date ?? when)}${look}];\n`;
    }
    function link({ source, target, label: name, task, confidence, standing }: NamedLink): string {
      const isConflicting = standing === "conflicting";
      const looks = [
        label(
          confidence === undefined ? name : `${name} ${confidence.toFixed(2)}`,
          isConflicting ? standing : "",
        ),
        ...(Object.hasOwn(LOOKS, task) ? [LOOKS[task]] : []),
        ...(isConflicting ? ["style=dotted", "constraint=false"] : []),
      ];
      return `    "${source.id}" -> "${target.id}" [${looks.join(", ")}];\n`;
    }

    yield 'digraph events {\n  graph [fontname=Helvetica, labeljust=l, color="#d1d5db"];\n';
    yield '  node [fontname=Helvetica, fontsize=11, shape=box, style="rounded,filled", fillcolor="#eff6ff"];\n';
    yield "  edge [fontname=Helvetica, fontsize=9];\n";
    for await (const { id, name, meta, nodes, links } of namedGraphs(
      documents,
      { ...options, implied: false },
      context,
    )) {
      lose("rationales", links.filter(({ rationale }) => rationale).length);
      lose("documents' own fields", Object.keys(meta ?? {}).length);
      const linked = new Set(links.flatMap(({ source, target }) => [source, target]));
      const drawn = nodes.filter((one) => one.kind === "event" || linked.has(one));
      lose("times with no link", nodes.length - drawn.length);
      const lines = [...drawn.map(node), ...links.map(link)];
      yield `  subgraph "cluster_${name}" {\n    ${label(id)};\n${lines.join("")}  }\n`;
    }
    yield "}\n";
  },
});
