import { type EventDocument, hasLabel, type Pair, type Relation, validate } from "@erekit/ere-types";
import { dropFaulty } from "../drop-faulty.ts";
import { mavenEreScheme } from "../schemes/maven-ere.ts";
import { readMentions } from "./read-mentions.ts";
import { type MavenRecord, recordSchema } from "./record.ts";

/** Turns one line of MAVEN-ERE into a document. Relations between events become relations between mentions. */
export function readRecord(value: unknown, place: string): EventDocument {
  const record = validate(recordSchema, value, place);
  const { text, sentences, mentions, types, problems: skipped } = readMentions(record, place);
  const problems = [...skipped];

  const members = new Map(record.events?.map((event) => [event.id, event.mention.map(({ id }) => id)]));
  const mentionsOf = (id: string): readonly string[] => members.get(id) ?? [id];
  const expand = ([from, to]: Pair): Pair[] =>
    mentionsOf(from).flatMap((a) => mentionsOf(to).map((b): Pair => [a, b]));

  const layers: Record<string, Record<string, Pair[]> | undefined> = {
    temporal: record.temporal_relations,
    causal: record.causal_relations,
    subevent: record.subevent_relations && { SUBEVENT: record.subevent_relations },
  };
  const tasks = mavenEreScheme.tasks.filter((task) => layers[task.name]);
  const relations: Relation[] = [];
  for (const task of tasks) {
    for (const [key, pairs] of Object.entries(layers[task.name] ?? {})) {
      const label = key.toUpperCase();
      const isKnown = hasLabel(task, label);
      for (const [from, to] of pairs) {
        if (isKnown && from !== to) {
          const targets = mentionsOf(to);
          for (const source of mentionsOf(from))
            for (const target of targets) relations.push({ source, label, target });
          continue;
        }
        const [code, reason] = isKnown
          ? ["self-relation", "it relates an event to itself"]
          : ["unknown-label", `${key} is not a ${task.name} label`];
        problems.push({ code, message: `Skipped ${from} ${key} ${to}: ${reason}.` });
      }
    }
  }

  const chains = [...members.values()].filter((ids) => ids.length > 1);
  // A part of the corpus with fewer layers lists each mention as its own event, which says nothing.
  const hasCoreference = chains.length > 0 || (record.events !== undefined && tasks.length === 3);
  const names = [...tasks.map((task) => task.name), ...(hasCoreference ? ["coreference"] : [])];
  const unknown = record.unresolved_causal_pairs?.flatMap(expand) ?? [];
  const hasEvents = (record.events ?? record.event_mentions) !== undefined;
  const meta = { ...otherFields(record), ...types };

  return dropFaulty({
    version: 1,
    id: record.id,
    text,
    scheme: mavenEreScheme.name,
    sentences,
    mentions: hasEvents || record.TIMEX ? mentions : undefined,
    relations: tasks.length > 0 ? relations : undefined,
    clusters: hasCoreference ? chains : undefined,
    annotated: {
      tasks: names,
      kinds: [...(hasEvents ? ["event" as const] : []), ...(record.TIMEX ? ["time" as const] : [])],
      ...(unknown.length > 0 && { unknownPairs: { causal: unknown } }),
    },
    problems,
    meta: Object.keys(meta).length > 0 ? meta : undefined,
  });
}

function otherFields(record: MavenRecord): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(record).filter(([key]) => !Object.hasOwn(recordSchema.shape, key)),
  );
}
