import { type EventDetails, eventNamer, type Mention } from "@erekit/ere-types";

const LEAST_SALIENCE = 0.4;
/** A summary keeps this many events of a short text. A longer text gets more, but only as the root of its length. */
const KEPT = { fewest: 3, most: 8 };

/** Marks the events that a short summary keeps, each at its most salient mention. Keys that were given stay. */
export function markKeys(
  mentions: readonly Mention[],
  clusters: readonly (readonly string[])[],
  details: readonly EventDetails[],
): readonly Mention[] {
  if (mentions.some(({ key }) => key)) return mentions;
  const eventOf = eventNamer(clusters);
  const ranked = details
    .flatMap(({ mention, salience }) => (salience === undefined ? [] : { mention, salience }))
    .sort((a, b) => b.salience - a.salience);
  const events = Map.groupBy(ranked, ({ mention }) => eventOf(mention));
  const keys = new Set(
    events
      .values()
      .flatMap((own) => own.slice(0, 1))
      .filter(({ salience }, rank) => rank < KEPT.fewest || salience >= LEAST_SALIENCE)
      .take(Math.max(KEPT.most, Math.floor(Math.sqrt(events.size))))
      .map(({ mention }) => mention),
  );
  return mentions.map((mention) => (keys.has(mention.id) ? { ...mention, key: true } : mention));
}
