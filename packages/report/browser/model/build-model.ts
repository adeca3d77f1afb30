import type { Mention, Relation, Scheme, Status } from "@erekit/ere-types";
import { type Clause, type EventLink, type GraphView, viewGraph, viewLinks } from "@erekit/extract";
import { formatWhen } from "@erekit/questions";
import type { Judged, Verdict } from "@erekit/scoring";
import type { Filters } from "./filters.ts";
import { type Naming, nameNode } from "./name-node.ts";
import type { OpenDocument } from "./read-page.ts";

/** An event with all its mentions, or a time. */
export interface Node extends Naming {
  readonly mentions: readonly [Judged<Mention>, ...Judged<Mention>[]];
  readonly number?: number;
  readonly clause?: Clause;
  readonly status?: Status;
}

export interface Link extends EventLink<Judged<Relation>> {
  /** The same whatever the filters. */
  readonly key: string;
  readonly from: Node;
  readonly to: Node;
}

export interface Model {
  readonly document: OpenDocument;
  readonly scheme: Scheme;
  readonly view: GraphView;
  /** Those that pass the filters. */
  readonly relations: readonly Judged<Relation>[];
  /** By mention id. */
  readonly nodes: ReadonlyMap<string, Node>;
  readonly mentions: ReadonlyMap<string, Judged<Mention>>;
  /** By task, then by the numbers of their ends. */
  readonly links: readonly Link[];
}

/** Arranges a document from the relations that pass the filters, so that no view rests on a hidden link. */
export function buildModel(
  document: OpenDocument,
  scheme: Scheme,
  { labelsOff, least }: Pick<Filters, "labelsOff" | "least">,
): Model {
  const passing = document.relations.filter(
    ({ label, confidence = 1 }) => confidence >= least && !labelsOff.includes(label),
  );
  const sameEvent = scheme.tasks.find((task) => task.clusters);
  const joins = (label: string): boolean => label === sameEvent?.labels[0]?.name;
  const between = passing.filter(({ label }) => !joins(label));
  const predicted = {
    ...document,
    version: 1 as const,
    annotated: { tasks: document.tasks },
    clusters: labelsOff.some(joins) ? [] : document.clusters,
    relations: between.filter(({ verdict }) => verdict !== "miss"),
  };
  const arranged = viewGraph(predicted, scheme);
  const view = {
    ...arranged,
    timeline: arranged.timeline.map((event) => nameNode(event, predicted)),
    unordered: arranged.unordered.map((event) => nameNode(event, predicted)),
    unrealised: arranged.unrealised.map((event) => nameNode(event, predicted)),
  };

  const times = document.mentions
    .filter(({ kind }) => kind === "time")
    .map((time): Node => ({ mentions: [time], date: time.value && formatWhen(time.value) }));
  const all: Node[] = [...view.timeline, ...view.unordered, ...view.unrealised, ...times];
  const nodes = new Map(all.flatMap((node) => node.mentions.map(({ id }) => [id, node] as const)));

  // Whether a miss is direct depends on gold's graph, which is the hits and the misses.
  const ofGold = between.filter(({ verdict }) => verdict === "hit" || verdict === "miss");
  const misses = viewLinks({ ...predicted, relations: ofGold }, scheme).flatMap((link) =>
    narrow({ ...link, standing: link.standing === "implied" ? "implied" : "direct" }, "miss"),
  );
  const joinings = passing
    .filter(({ label, source, target }) => joins(label) && nodes.has(source) && nodes.has(target))
    .map(
      (relation) =>
        ({ ...relation, task: sameEvent?.name ?? "", standing: "direct", relations: [relation] }) as const,
    );

  const taskPlace = (link: Link): number => scheme.tasks.findIndex(({ name }) => name === link.task);
  const placeOf = ({ number, mentions }: Node): number => number ?? all.length + mentions[0].start;
  const links = [...viewLinks(predicted, scheme), ...misses, ...joinings]
    .map((link): Link => {
      const [{ source, label, target, verdict }] = link.relations;
      const key = JSON.stringify([source, label, target, verdict]);
      return { ...link, key, from: nodes.get(source) as Node, to: nodes.get(target) as Node };
    })
    .sort(
      (a, b) =>
        taskPlace(a) - taskPlace(b) || placeOf(a.from) - placeOf(b.from) || placeOf(a.to) - placeOf(b.to),
    );
  const mentions = new Map(document.mentions.map((mention) => [mention.id, mention]));
  return { document, scheme, view, relations: passing, nodes, mentions, links };
}

/** A link with only its relations of one verdict; nothing, if it has none. */
export function narrow<L extends EventLink<Judged<Relation>>>(link: L, only: Verdict): L[] {
  const relations = link.relations.filter(({ verdict }) => verdict === only);
  if (relations.length === link.relations.length) return [link];
  return relations[0] ? [{ ...link, relations, confidence: relations[0].confidence }] : [];
}

/** Each verdict among a link's relations. Two mentions of one event may be judged apart. */
export const verdictsOf = ({ relations }: Link): Verdict[] =>
  [...new Set(relations.flatMap(({ verdict }) => verdict ?? []))].sort().reverse();
