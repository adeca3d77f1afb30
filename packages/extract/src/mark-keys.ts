import { type EventDetails, eventNamer, type Mention } from "@erekit/ere-types";
import { readBlocks } from "./blocks/read-blocks.ts";
import { overlaps } from "./blocks/spans.ts";

const LEAST_SALIENCE = 0.4;
/** A summary keeps this many events of a short text. A longer text gets more, but only as the root of its length. */
const KEPT = { fewest: 3, most: 8 };

/** Marks the events that a short summary keeps, each at its most salient mention. Keys that were given stay. */
export function markKeys(
  mentions: readonly Mention[],
  clusters: readonly (readonly string[])[],
  details: readonly EventDetails[],
  text = "",
): readonly Mention[] {
  if (mentions.some(({ key }) => key)) return mentions;
  const eventOf = eventNamer(clusters);
  const ranked = details
    .flatMap(({ mention, salience }) => (salience === undefined ? [] : { mention, salience }))
    .sort((a, b) => b.salience - a.salience);
  const events = Map.groupBy(ranked, ({ mention }) => eventOf(mention));
  const byId = new Map(mentions.map((mention) => [mention.id, mention]));
  const most = Math.max(KEPT.most, Math.floor(Math.sqrt(events.size)));
  const keys: Mention[] = [];
  const headings = ranked.length > 0 ? readBlocks(text).blocks.filter(({ kind }) => kind === "heading") : [];
  for (const own of events.values()) {
    const { salience = 0 } = own[0] ?? {};
    if (keys.length >= most || (keys.length >= KEPT.fewest && salience < LEAST_SALIENCE)) break;
    // A sentence names an event better than a title does.
    const candidates = own.flatMap(({ mention: id }) => byId.get(id) ?? []);
    const mention = candidates.find((one) => !overlaps(headings, one)) ?? candidates[0];
    // "we opted" and "we opted to revoke the keys" would be one line of a summary, twice.
    if (mention && !keys.some((key) => names(key, mention) && names(mention, key))) keys.push(mention);
  }
  return mentions.map((mention) => (keys.includes(mention) ? { ...mention, key: true } : mention));
}

/** Whether one event's phrase holds the other's trigger. */
const names = ({ phrase }: Mention, { start, end }: Mention): boolean =>
  phrase !== undefined && phrase.start <= start && end <= phrase.end;
