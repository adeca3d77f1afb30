import { type EventDocument, eventNamer } from "@erekit/ere-types";
import { codePoints } from "@erekit/formats";

/** A one-pass graph as a row of `field-labels`: offsets in code points, and no text. */
export function toLabelRow({
  id,
  text,
  mentions = [],
  relations = [],
  clusters = [],
}: EventDocument): object {
  const events = mentions.filter(({ kind }) => kind === "event");
  const numbers = new Map(events.map((event, at) => [event.id, String(at + 1)]));
  const firstOf = eventNamer(clusters);
  const { fromUnits } = codePoints(text);
  const pairs = (...labels: string[]) =>
    relations
      .filter(
        ({ source, label, target }) => labels.includes(label) && numbers.has(source) && numbers.has(target),
      )
      .map(({ source, target }) => [source, target].map((end) => numbers.get(firstOf(end))));
  return {
    id,
    events: events.map(({ id: own, start, end, phrase = { start, end }, status, key, when }) => ({
      id: numbers.get(own),
      ...fromUnits({ start, end }),
      phrase: [fromUnits(phrase).start, fromUnits(phrase).end],
      same: firstOf(own) === own ? undefined : numbers.get(firstOf(own)),
      status,
      key,
      when,
    })),
    cause: pairs("CAUSE"),
    enable: pairs("PRECONDITION"),
    part: pairs("SUBEVENT"),
    order: pairs("BEFORE", "CONTAINS"),
  };
}
