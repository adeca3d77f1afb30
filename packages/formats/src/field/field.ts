import { type EventDocument, parseDocument, type Reader, type Relation, validate } from "@erekit/ere-types";
import * as z from "zod";
import { dropFaulty } from "../drop-faulty.ts";
import { mavenEreScheme } from "../schemes/maven-ere.ts";
import { codePoints } from "../text/code-points.ts";
import { firstFields, jsonRecords } from "../text/json-records.ts";

const pairs = z.array(z.tuple([z.string(), z.string()]));
const passageSchema = z.looseObject({
  text: z.string(),
  events: z.array(
    z.looseObject({
      id: z.string(),
      start: z.int(),
      end: z.int(),
      phrase: z.tuple([z.int(), z.int()]),
      same: z.string().optional(),
    }),
  ),
  cause: pairs,
  enable: pairs,
  part: pairs,
  order: pairs,
});

export const field: Reader = {
  name: "field",
  description: "the field set's labelled passages",
  recognizes: (head) =>
    ["text", "events", "cause", "order"].every((name) => firstFields(head).includes(name)),
  read: (file, context) => jsonRecords(file, (value, { place }) => readFieldPassage(value, place), context),
};

/** A labelled passage, in the default scheme. Its offsets count code points, and its links are the direct ones only. */
export function readFieldPassage(value: unknown, place: string): EventDocument {
  const { events, cause, enable, part, order, ...passage } = validate(passageSchema, value, place);
  const { toUnits } = codePoints(passage.text);
  const mentions = events.map(({ same: _same, phrase: [start, end], ...event }) => ({
    ...event,
    ...toUnits(event),
    phrase: toUnits({ start, end }),
  }));
  const clusters = Map.groupBy(events, ({ id, same }) => same ?? id)
    .entries()
    .map(([first, members]) => [...new Set([first, ...members.map(({ id }) => id)])])
    .filter((ids) => ids.length > 1);

  const link = (label: string, [source, target]: readonly [string, string]): Relation => ({
    source,
    label,
    target,
  });
  const isPart = new Set(part.map(String));
  const relations = [
    // `order` compares starts, and a whole does not end before its part.
    ...order.map((pair) => link(isPart.has(String(pair)) ? "CONTAINS" : "BEFORE", pair)),
    ...cause.map((pair) => link("CAUSE", pair)),
    ...enable.map((pair) => link("PRECONDITION", pair)),
    ...part.map((pair) => link("SUBEVENT", pair)),
  ];
  const annotated = {
    tasks: mavenEreScheme.tasks.map(({ name }) => name),
    kinds: ["event"],
    statuses: ["negated", "hypothetical"],
    pairs: { temporal: order },
  };
  return dropFaulty(
    parseDocument(
      { ...passage, scheme: mavenEreScheme.name, mentions, relations, clusters: [...clusters], annotated },
      { place },
    ),
  );
}
