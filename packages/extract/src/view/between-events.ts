import {
  confidenceOf,
  type EventDocument,
  edgeKey,
  eventNamer,
  type Relation,
  type RuleSet,
} from "@erekit/ere-types";
import { repair } from "@erekit/transitivity";

/** All that a document says of two events with one label. Its ends are named as `eventNamer` names them. */
export interface MergedEdge<R extends Relation = Relation> extends Relation {
  /** The relations between their mentions. The first is the surest, and gives the edge its confidence. */
  readonly relations: readonly [R, ...R[]];
}

export interface EventEdges<R extends Relation> {
  readonly merged: readonly MergedEdge<R>[];
  /** Those of `merged` that contradict no surer ones. */
  readonly edges: readonly MergedEdge<R>[];
  /** The number of relations that do not fit the scheme or the mentions. */
  readonly unfit: number;
}

export type Related<R extends Relation> = Pick<EventDocument, "mentions" | "clusters"> & {
  readonly relations?: readonly R[];
};

/** The relations with events for their ends, each once. */
export function betweenEvents<R extends Relation>(
  { relations = [], mentions = [], clusters = [] }: Related<R>,
  rules: RuleSet,
): EventEdges<R> {
  const eventOf = eventNamer(clusters);
  const known = new Set(mentions.map(({ id }) => id));
  const endsOf = ({ source, label, target }: R) => ({
    source: eventOf(source),
    label,
    target: eventOf(target),
  });
  const fitting = relations.filter(
    ({ source, label, target }) => rules.labels.includes(label) && known.has(source) && known.has(target),
  );
  const groups = Map.groupBy(fitting, (relation) => edgeKey(endsOf(relation)));
  const merged = [...groups.values()].map((group): MergedEdge<R> => {
    const sorted = group.sort((a, b) => confidenceOf(b) - confidenceOf(a)) as [R, ...R[]];
    const [surest] = sorted;
    const { confidence } = surest;
    return { ...endsOf(surest), ...(confidence !== undefined && { confidence }), relations: sorted };
  });
  return { merged, edges: repair(merged, { rules }), unfit: relations.length - fitting.length };
}
