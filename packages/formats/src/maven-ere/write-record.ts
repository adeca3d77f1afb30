import { annotatedTasks, type EventDocument, type Mention, type WriteContext } from "@erekit/ere-types";
import * as z from "zod";
import { mavenEreScheme } from "../schemes/maven-ere.ts";
import { recordSchema } from "./record.ts";
import { tokenize } from "./tokenize.ts";
import { groupMentions, liftRelations } from "./write-events.ts";
import { eventClusters, loseDetails, writeLayers } from "./write-layers.ts";

/** Where the reader keeps event and time types. */
const typesSchema = z.object({
  types: z.record(z.string(), z.string()).catch({}),
  typeIds: z.record(z.string(), z.number()).catch({}),
});

/** One line of MAVEN-ERE, from a document in its scheme. With no task labelled, it has the test set's shape. */
export function writeRecord(document: EventDocument, context: WriteContext): object {
  const { sentences, tokens, positionOf } = tokenize(document);
  const mentions = (document.mentions ?? []).filter(positionOf);
  const events = new Set(mentions.filter(({ kind }) => kind === "event").map(({ id }) => id));
  const clusters = eventClusters(document, (id) => events.has(id), context);
  const nodes = groupMentions(mentions, clusters);
  const edges = liftRelations(document.relations ?? [], nodes, context);
  const unresolved = (document.annotated?.unknownPairs?.causal ?? []).flatMap(([a, b]) => {
    const pair = [nodes.get(a)?.id, nodes.get(b)?.id];
    return pair.includes(undefined) ? [] : [pair];
  });

  const used = new Set(edges.map(({ label }) => label));
  const labelled = annotatedTasks(document, mavenEreScheme);
  const tasks = mavenEreScheme.tasks
    .filter(
      (task) =>
        labelled.includes(task) ||
        (task.clusters ? clusters.length > 0 : task.labels.some(({ name }) => used.has(name))),
    )
    .map(({ name }) => name);
  const layers = Object.entries(writeLayers(edges)).filter(([field]) =>
    tasks.some((task) => field.startsWith(task)),
  );

  const { types, typeIds } = typesSchema.parse(document.meta ?? {});
  const typeOf = ({ id }: Mention) => ({
    type: types[id] ?? "Unknown",
    type_id: typeIds[types[id] ?? ""] ?? -1,
  });
  const trigger = (mention: Mention) => ({
    id: mention.id,
    trigger_word: mention.text.trim(),
    ...positionOf(mention),
  });
  const times = mentions.filter(({ kind }) => kind === "time");
  const triggers = mentions.filter(({ kind }) => kind === "event");
  const eventFields =
    tasks.length === 0
      ? { event_mentions: triggers.map((mention) => ({ ...trigger(mention), ...typeOf(mention) })) }
      : {
          events: triggers.flatMap((first) => {
            const node = nodes.get(first.id);
            return node?.mentions[0] === first
              ? [{ id: node.id, ...typeOf(first), mention: node.mentions.map(trigger) }]
              : [];
          }),
        };
  const hasTimes =
    times.length > 0 || tasks.includes("temporal") || document.annotated?.kinds?.includes("time");

  const meta = Object.entries(document.meta ?? {}).filter(
    ([key]) => !(key in typesSchema.shape && Object.keys(types).length > 0),
  );
  const extra = meta.filter(([key]) => key !== "text" && !Object.hasOwn(recordSchema.shape, key));
  context.lose("fields of meta whose names the format uses", meta.length - extra.length);
  context.lose("mentions that are only white space", (document.mentions?.length ?? 0) - mentions.length);
  context.lose(
    "documents' exact spacing between sentences, so that offsets shift",
    Number(sentences.join(" ") !== document.text),
  );
  const readsAsCoreferent = clusters.length > 0 || layers.length === 3;
  context.lose(
    "documents' record of whether coreference was labelled",
    Number(readsAsCoreferent !== tasks.includes("coreference")),
  );
  loseMarks(document, context);
  loseDetails(document, context);

  return {
    id: document.id,
    ...Object.fromEntries(extra),
    tokens,
    sentences,
    ...(document.mentions && eventFields),
    ...(hasTimes && {
      TIMEX: times.map((time) => ({
        id: time.id,
        mention: time.text.trim(),
        type: typeOf(time).type,
        ...positionOf(time),
      })),
    }),
    ...Object.fromEntries(layers),
    ...(unresolved.length > 0 && { unresolved_causal_pairs: unresolved }),
  };
}

function loseMarks({ mentions = [], date, annotated }: EventDocument, { lose }: WriteContext): void {
  lose("values of time expressions", mentions.filter(({ value }) => value !== undefined).length);
  lose("marks of negated or hypothetical events", mentions.filter(({ status }) => status).length);
  lose("gaps in discontinuous triggers", mentions.filter(({ parts }) => parts).length);
  lose("document dates", Number(date !== undefined));
  const { causal: _kept, ...unknown } = annotated?.unknownPairs ?? {};
  const isPartial =
    annotated?.spans !== undefined || Object.keys({ ...annotated?.pairs, ...unknown }).length > 0;
  lose(
    "documents' record of which pairs and stretches were judged, so that the rest will read as negative",
    Number(isPartial),
  );
}
