import type { EventDocument } from "@erekit/ere-types";
import type { Counts } from "../counts.ts";
import type { Match } from "./match-events.ts";
import { type Arrow, pairOf, reach } from "./reach.ts";

const CAUSAL = ["CAUSE", "PRECONDITION"];
const STARTS_EARLIER = ["BEFORE", "ENDS-ON", "OVERLAP", "CONTAINS"];
/** For each label, pairs of ends of which the first comes no later. A and B are starts, and a and b are ends. */
const POINTS: Readonly<Record<string, readonly string[]>> = {
  BEFORE: ["aB"],
  "ENDS-ON": ["aB"],
  OVERLAP: ["AB", "ab"],
  CONTAINS: ["AB", "ba"],
  SIMULTANEOUS: ["AB", "BA", "ab", "ba"],
  "BEGINS-ON": ["AB", "BA"],
};

const distinct = (arrows: readonly Arrow[]): Arrow[] => [
  ...new Map(arrows.map((one) => [pairOf(...one), one])).values(),
];

const arrowsOf = (
  { relations = [] }: EventDocument,
  labels: readonly string[],
  name: (id: string) => string,
): Arrow[] =>
  distinct(
    relations.flatMap(({ source, label, target }) =>
      labels.includes(label) ? [[name(source), name(target)]] : [],
    ),
  );

/** A link that no others imply is right if gold has it within two steps, and a gold link is found on the same terms. */
export function countCauses({ predicted, gold, nodeOf, eventOf, nameOf }: Match): Counts {
  const [edges, truth] = [arrowsOf(predicted, CAUSAL, nodeOf), arrowsOf(gold, CAUSAL, eventOf)];
  const named = (arrows: readonly Arrow[]): Arrow[] =>
    distinct(arrows.map(([a, b]) => [nameOf(a), nameOf(b)]));
  const [next, closed] = [reach(edges, 1), reach(edges)];
  const shown = named(
    edges.filter(
      ([a, b]) =>
        !next(a)
          .values()
          .some((other) => other !== b && closed(other).has(b)),
    ),
  );
  const within = (arrows: readonly Arrow[], of: readonly Arrow[]): number => {
    const near = reach(of, 2);
    return arrows.filter(([a, b]) => near(a).has(b)).length;
  };
  return {
    tp: within(shown, truth),
    predicted: shown.length,
    found: within(truth, named(edges)),
    gold: truth.length,
  };
}

/** Of the pairs that gold orders, those whose starts the prediction's graph orders. Flashbacks are told the other way round. */
export function countOrder({
  predicted,
  gold,
  truth,
  nodeOf,
  eventOf,
  nameOf,
}: Match): Record<"order" | "flashbacks", Counts> {
  const nodes = [...new Set(predicted.mentions?.map(({ id }) => nodeOf(id)))];
  const later = reach([
    ...nodes.map((node): Arrow => [`<${node}`, `>${node}`]),
    ...(predicted.relations ?? []).flatMap(({ source, label, target }) => {
      const point = (end = ""): string =>
        (end < "a" ? "<" : ">") + nodeOf(end.toLowerCase() === "a" ? source : target);
      return POINTS[label]?.map(([from, to]): Arrow => [point(from), point(to)]) ?? [];
    }),
  ]);
  const named = Map.groupBy(nodes, nameOf);
  const noLater = (a: string, b: string): boolean =>
    named.get(a)?.some((one) => named.get(b)?.some((other) => later(`<${one}`).has(`<${other}`))) ?? false;
  const count = (pairs: readonly Arrow[]): Counts => {
    const ordered = pairs.filter(([a, b]) => noLater(a, b) !== noLater(b, a));
    return {
      tp: ordered.filter(([a, b]) => noLater(a, b)).length,
      predicted: ordered.length,
      gold: pairs.length,
    };
  };

  const places = new Map(truth.map(({ id, start }) => [id, start]));
  const pairs = arrowsOf(gold, STARTS_EARLIER, eventOf).filter((pair) => pair.every((id) => places.has(id)));
  return {
    order: count(pairs),
    flashbacks: count(pairs.filter(([a, b]) => Number(places.get(a)) > Number(places.get(b)))),
  };
}
