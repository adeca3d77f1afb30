import type { EventDocument, Mention, Span } from "@erekit/ere-types";
import { type Counts, sumCounts } from "../counts.ts";
import { countCauses, countOrder } from "./count-links.ts";
import { type Match, matchEvents, unmatched } from "./match-events.ts";
import { pairOf } from "./reach.ts";

/** The field protocol's figures, each with the task that it needs, if any. */
export const FIGURES = {
  events: undefined,
  causes: "causal",
  order: "temporal",
  flashbacks: "temporal",
  same: "coreference",
  dates: undefined,
  status: undefined,
  key: undefined,
  phrases: undefined,
} as const;

function compare(said: readonly string[], truth: readonly string[]): Counts {
  const [ours, theirs] = [new Set(said), new Set(truth)];
  return { tp: ours.intersection(theirs).size, predicted: ours.size, gold: theirs.size };
}

/** What a reader gets from a graph that was made from plain text. `docs/scoring.md` defines each figure. */
export function countFigures(
  predicted: EventDocument,
  gold: EventDocument,
): Record<keyof typeof FIGURES, Counts> {
  const match = matchEvents(predicted, gold);
  const { said, truth, found, nodeOf, eventOf, nameOf } = match;
  const matched = said.flatMap((mention) => {
    const other = found.get(mention.id);
    return other ? [[mention, other] as const] : [];
  });
  const pairsIn = (clusters: readonly (readonly string[])[] = []): string[] =>
    clusters.flatMap((ids) => ids.flatMap((a) => ids.flatMap((b) => (a < b ? pairOf(a, b) : []))));
  const statusAt = ({ status }: Mention, { id }: Mention) =>
    status && eventOf(id) === id ? pairOf(id, status) : [];

  return {
    events: { tp: found.size, predicted: said.length, gold: truth.length },
    causes: countCauses(match),
    ...countOrder(match),
    same: compare(
      pairsIn(predicted.clusters?.map((ids) => ids.map((id) => found.get(id)?.id ?? unmatched(id)))),
      pairsIn(gold.clusters),
    ),
    dates: countDates(match),
    status: compare(
      matched.flatMap(([ours, theirs]) => statusAt(ours, theirs)),
      truth.flatMap((mention) => statusAt(mention, mention)),
    ),
    key: compare(
      said.flatMap(({ id, key }) => (key ? nameOf(nodeOf(id)) : [])),
      truth.flatMap(({ id, key }) => (key ? eventOf(id) : [])),
    ),
    phrases: sumCounts(
      matched.map(([ours, theirs]) => overlap(gold.text, ours.phrase ?? ours, theirs.phrase ?? theirs)),
    ),
  };
}

function overlap(text: string, said: Span, gold: Span): Counts {
  const size = ({ start, end }: Span): number => [...text.slice(start, end)].length;
  const shared = { start: Math.max(said.start, gold.start), end: Math.min(said.end, gold.end) };
  return { tp: size(shared), predicted: size(said), gold: size(gold) };
}

/** For the events that gold dates. A date is right if it begins with gold's, and a coarser one counts as none. */
function countDates({ predicted, truth, said, found, eventOf }: Match): Counts {
  const dated = new Map(truth.flatMap(({ id, when }) => (when ? [[eventOf(id), when]] : [])));
  const whens = said.some(({ when }) => when)
    ? new Map(said.map(({ id, when }) => [id, when]))
    : heldTimes(predicted);
  const claims = new Map<string, { event: string; isRight: boolean }>();
  for (const [id, when] of whens) {
    const event = eventOf(found.get(id)?.id ?? unmatched(id));
    const wanted = dated.get(event);
    if (when && wanted && (when.startsWith(wanted) || !wanted.startsWith(when)))
      claims.set(pairOf(event, when), { event, isRight: when.startsWith(wanted) });
  }
  const right = [...claims.values()].filter(({ isRight }) => isRight);
  return {
    tp: right.length,
    predicted: claims.size,
    found: new Set(right.map(({ event }) => event)).size,
    gold: dated.size,
  };
}

/** For a model that gives no `when`: the finest value among the times that hold each event. */
function heldTimes({ mentions = [], relations = [] }: EventDocument): Map<string, string | undefined> {
  const values = new Map(mentions.map(({ id, kind, value }) => [id, kind === "time" ? value : undefined]));
  const held = relations.flatMap(({ source, label, target }) => {
    const value = values.get(source);
    return value && !value.startsWith("P") && ["CONTAINS", "SIMULTANEOUS"].includes(label)
      ? [[target, value] as const]
      : [];
  });
  return new Map(held.sort(([, a], [, b]) => a.length - b.length));
}
