import type { Mention, Span } from "@erekit/ere-types";
import { createQuotationFinder } from "./find-quotation.ts";
import type { WrittenEvent } from "./parse-markup.ts";

export interface GroundedEvents {
  readonly mentions: readonly Mention[];
  /** By number, the id of the mention that stands for that event in links. */
  readonly ids: ReadonlyMap<string, string>;
  /** Each repeated mention, after the one that stands for its event. */
  readonly repeats: readonly (readonly [string, string])[];
  readonly unfound: readonly WrittenEvent[];
}

/** Makes a mention of each event whose quotation is in the text, which starts at `offset` in its document. */
export function groundEvents(events: readonly WrittenEvent[], text: string, offset: number): GroundedEvents {
  const find = createQuotationFinder(text);
  const move = ({ start, end }: Span): Span => ({ start: start + offset, end: end + offset });
  const byNumber = new Map(events.toReversed().map((event) => [event.number, event]));
  const firstOf = (event: WrittenEvent, seen = new Set<WrittenEvent>()): WrittenEvent => {
    const earlier = byNumber.get(event.same ?? "");
    return earlier && !seen.add(event).has(earlier) ? firstOf(earlier, seen) : event;
  };

  const byStart = new Map<number, Mention>();
  const found = new Map<WrittenEvent, Mention>();
  let last = -1;
  for (const event of events) {
    const places = find(event.quotation);
    const free = places.filter(({ head }) => !byStart.has(head.start));
    // Events come in the text's order, which settles a quotation that the text has twice.
    const place = free.find(({ head }) => head.start > last) ?? free.at(-1) ?? places[0];
    if (!place) continue;
    const { head, phrase } = place;
    last = head.start;
    const mention = byStart.getOrInsert(head.start, {
      id: `@${head.start + offset}`,
      kind: "event",
      ...move(head),
      text: text.slice(head.start, head.end),
      phrase: move(phrase),
      // If an event's first mention is not found, a later one must not lose its "not".
      ...(find(firstOf(event).quotation).length === 0 && firstOf(event).notes),
      ...event.notes,
    });
    found.set(event, mention);
  }

  const ids = new Map<string, string>();
  const repeats: [string, string][] = [];
  for (const [first, members] of Map.groupBy(events, (event) => firstOf(event))) {
    const [own, ...others] = new Set([first, ...members].flatMap((event) => found.get(event)?.id ?? []));
    if (own === undefined) continue;
    for (const event of members) if (byNumber.get(event.number) === event) ids.set(event.number, own);
    for (const other of others) repeats.push([own, other]);
  }
  return { mentions: [...byStart.values()], ids, repeats, unfound: events.filter((one) => !found.has(one)) };
}
