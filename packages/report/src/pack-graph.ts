import type { Relation } from "@erekit/ere-types";
import type { Judged } from "@erekit/scoring";
import { pack, unpack } from "./pack.ts";
import type { Graph } from "./page-data.ts";

type Rest = Omit<Judged<Relation>, "source" | "label" | "target" | "confidence">;

/** Relations are most of a graph, so they are rows, with indexes into `names` for their ids and labels. */
interface Packed extends Omit<Graph, "relations"> {
  readonly names: readonly string[];
  readonly rows: readonly (readonly [number, number, number, confidence: number | null, Rest])[];
}

export function packGraph({ relations, ...graph }: Graph): string {
  const indexes = new Map<string, number>();
  const indexOf = (name: string): number => indexes.get(name) ?? indexes.set(name, indexes.size).size - 1;
  const rows = relations.map(
    ({ source, label, target, confidence = null, rationale, verdict }) =>
      [indexOf(source), indexOf(label), indexOf(target), confidence, { rationale, verdict }] as const,
  );
  const packed: Packed = { ...graph, names: [...indexes.keys()], rows };
  return pack(packed);
}

export function unpackGraph(text: string): Graph {
  const { names, rows, ...graph } = unpack<Packed>(text);
  const relations = rows.map(([source, label, target, confidence, rest]) => ({
    source: names[source] as string,
    label: names[label] as string,
    target: names[target] as string,
    ...(confidence !== null && { confidence }),
    ...rest,
  }));
  return { ...graph, relations };
}
