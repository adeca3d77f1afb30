import { type EventDocument, eventNamer, joinClusters, type Pair, type Relation } from "@erekit/ere-types";
import { joinPassages, whole } from "./join-passages.ts";

/** The passages of one source, and the labels that cross them. An event is named `PASSAGE/ID`. */
export interface DocumentLabels {
  readonly passages: readonly string[];
  readonly same: readonly Pair[];
  readonly cause: readonly Pair[];
  readonly enable: readonly Pair[];
  readonly order: readonly Pair[];
  readonly key: readonly string[];
}

/** The documents whose passages are all among these. */
export function joinDocuments(
  labels: readonly DocumentLabels[],
  passages: readonly EventDocument[],
): EventDocument[] {
  const byId = new Map(passages.map((passage) => [passage.id, passage]));
  return labels.flatMap(({ passages: ids, same, cause, enable, order, key }) => {
    const parts = ids.flatMap((id) => byId.get(id) ?? []);
    if (parts.length < ids.length) return [];
    const joined = joinPassages(ids.join("+"), parts.map(whole));
    const link = (label: string, pairs: readonly Pair[]): Relation[] =>
      pairs.map(([source, target]) => ({ source, label, target }));

    const within = joined.clusters?.flatMap(([first = "", ...others]) =>
      others.map((id) => [first, id] as const),
    );
    const places = new Map(joined.mentions?.map(({ id, start }) => [id, start]));
    const clusters = joinClusters(link("", [...(within ?? []), ...same])).map((members) =>
      members.sort((a, b) => Number(places.get(a)) - Number(places.get(b))),
    );
    const eventOf = eventNamer(clusters);
    const relations = [
      ...(joined.relations ?? []),
      ...link("CAUSE", cause),
      ...link("PRECONDITION", enable),
      ...link("BEFORE", order),
    ];
    return {
      ...joined,
      // What is key to one passage may not be to the whole.
      mentions: joined.mentions?.map(({ key: _key, ...mention }) => ({
        ...mention,
        ...(key.includes(mention.id) && { key: true as const }),
      })),
      relations: relations.filter(({ source, target }) => eventOf(source) !== eventOf(target)),
      clusters,
      annotated: {
        tasks: [],
        ...joined.annotated,
        pairs: { temporal: [...(joined.annotated?.pairs?.temporal ?? []), ...order] },
      },
    };
  });
}
