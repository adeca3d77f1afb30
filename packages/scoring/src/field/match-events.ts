import { type EventDocument, eventNamer, type Mention } from "@erekit/ere-types";

/** A prediction beside its gold. */
export interface Match {
  readonly predicted: EventDocument;
  readonly gold: EventDocument;
  /** The event mentions of each side. */
  readonly said: readonly Mention[];
  readonly truth: readonly Mention[];
  /** By a predicted mention's id, its gold mention. */
  readonly found: ReadonlyMap<string, Mention>;
  /** A predicted mention's event, and a gold mention's. */
  nodeOf(id: string): string;
  eventOf(id: string): string;
  /** The gold event that most mentions of a predicted event match, or else a name that gold does not have. */
  nameOf(node: string): string;
}

const FITS: readonly ((said: Mention, gold: Mention) => boolean)[] = [
  (said, gold) => said.start < gold.end && gold.start < said.end,
  (said, { phrase }) => phrase !== undefined && phrase.start <= said.start && said.end <= phrase.end,
];

export const unmatched = (id: string): string => `\0${id}`;

/** A predicted mention matches the gold one whose trigger it overlaps, or else a free one whose phrase holds it. */
export function matchEvents(predicted: EventDocument, gold: EventDocument): Match {
  const eventsOf = ({ mentions = [] }: EventDocument) => mentions.filter(({ kind }) => kind === "event");
  const [said, truth] = [eventsOf(predicted), eventsOf(gold)];
  const [found, free] = [new Map<string, Mention>(), new Set(truth)];
  for (const fits of FITS) {
    for (const mention of said) {
      const match = found.has(mention.id) ? undefined : free.values().find((one) => fits(mention, one));
      if (match && free.delete(match)) found.set(mention.id, match);
    }
  }

  const [nodeOf, eventOf] = [eventNamer(predicted.clusters ?? []), eventNamer(gold.clusters ?? [])];
  const names = new Map<string, string>();
  for (const [node, matches] of Map.groupBy(found, ([id]) => nodeOf(id))) {
    const votes = [...Map.groupBy(matches, ([, { id }]) => eventOf(id))];
    names.set(node, votes.reduce((best, one) => (one[1].length > best[1].length ? one : best))[0]);
  }
  return {
    predicted,
    gold,
    said,
    truth,
    found,
    nodeOf,
    eventOf,
    nameOf: (node) => names.get(node) ?? unmatched(node),
  };
}
