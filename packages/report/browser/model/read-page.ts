import type { Scheme } from "@erekit/ere-types";
import { unpack } from "../../src/pack.ts";
import { unpackGraph } from "../../src/pack-graph.ts";
import type { Across, Blocks, Entry, Graph, Scores } from "../../src/page-data.ts";
import { type Addresses, createAddresses, type Overview } from "./address.ts";

export interface OpenDocument extends Entry, Graph {}

export interface Page {
  readonly entries: readonly Entry[];
  readonly scores: Scores | undefined;
  readonly overviews: readonly Overview[];
  readonly addresses: Addresses;
  /** Undefined if it could not be worked out. */
  openAcross(): Across | undefined;
  open(index: number): { document: OpenDocument; scheme: Scheme };
}

export function readPage(): Page {
  const blocks = (kind: keyof Blocks) => [...document.querySelectorAll(`script[data-kind=${kind}]`)];
  const read = <Kind extends keyof Blocks>(kind: Kind): Blocks[Kind][] =>
    blocks(kind).map((block) => JSON.parse(block.textContent ?? ""));
  const [entries, schemes, [scores], graphs] = [
    read("entry"),
    read("scheme"),
    read("scores"),
    blocks("graph"),
  ];
  const [across] = blocks("across");
  const overviews: Overview[] = scores ? ["scores"] : across ? ["timeline", "causes"] : [];

  return {
    entries,
    scores,
    overviews,
    addresses: createAddresses(entries, overviews),
    openAcross() {
      const packed: Blocks["across"] = JSON.parse(across?.textContent ?? "null");
      return packed === null ? undefined : unpack<Across>(packed);
    },
    open(index) {
      const entry = entries[index] as Entry;
      const scheme = schemes.find(({ name }) => name === entry.scheme) as Scheme;
      const graph = unpackGraph(JSON.parse(graphs[index]?.textContent ?? ""));
      const scored = Object.keys(scores?.f1 ?? {});
      // A task that no prediction attempted is not scored, so nothing of it was missed.
      const counted = new Set(
        scheme.tasks.flatMap(({ name, labels }) =>
          scored.includes(name) ? labels.map((one) => one.name) : [],
        ),
      );
      const relations = graph.relations.filter(({ label, verdict }) => !verdict || counted.has(label));
      const f1 =
        graph.f1 && Object.fromEntries(Object.entries(graph.f1).filter(([task]) => scored.includes(task)));
      const tasks = [...graph.tasks, ...Object.keys(f1 ?? {})];
      return { document: { ...entry, ...graph, relations, tasks, f1 }, scheme };
    },
  };
}
