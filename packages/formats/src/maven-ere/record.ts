import { idSchema as id, optional } from "@erekit/ere-types";
import * as z from "zod";

const position = { id, sent_id: z.int(), offset: z.tuple([z.int(), z.int()]) };
const type = { type: optional(z.string()), type_id: optional(z.int()) };
const trigger = z.object({ ...position, ...type, trigger_word: optional(z.string()) });
const pairs = z.array(z.tuple([id, id]));

/** One line of a MAVEN-ERE file. The hidden test set has `event_mentions` for `events`, and no relations. */
export const recordSchema = z.looseObject({
  id,
  sentences: z.array(z.string()),
  tokens: z.array(z.array(z.string())),
  events: optional(z.array(z.object({ id, ...type, mention: z.array(trigger) }))),
  event_mentions: optional(z.array(trigger)),
  TIMEX: optional(z.array(z.object({ ...position, ...type, mention: optional(z.string()) }))),
  temporal_relations: optional(z.record(z.string(), pairs)),
  causal_relations: optional(z.record(z.string(), pairs)),
  subevent_relations: optional(pairs),
  unresolved_causal_pairs: optional(pairs),
});

export type MavenRecord = z.infer<typeof recordSchema>;
