import { buildExample, type TextLayout, type TrainingExample, taughtSkills } from "@erekit/classifier";
import { windows } from "@erekit/extract";
import type { Labelled } from "../read-labelled.ts";
import { eventTargets } from "./event-targets.ts";
import type { TargetTables } from "./pair-targets.ts";

/** A training step holds a whole example in memory, so a longer document is given in overlapping parts. */
const EXAMPLE_CHARACTERS = 8000;

export function* trainingExamples(
  documents: readonly Labelled[],
  layOut: (text: string) => TextLayout,
  tables: TargetTables,
  settings: Parameters<typeof eventTargets>[1],
): Iterable<TrainingExample> {
  for (const labelled of documents) {
    const { document } = labelled;
    const { text, mentions = [], annotated } = document;
    const targets = { ...tables.targetsFor(labelled), ...eventTargets(document, settings) };
    const marked = annotated?.spans ?? [{ start: 0, end: text.length }];
    // Text after the last thing that was marked has nothing to teach.
    const last = [...marked, ...mentions].reduce((most, { end }) => Math.max(most, end), 0);
    // A status is gold, so passages do not carry it. With direct links, an event's first mention speaks for the rest.
    const statuses = new Map(mentions.map(({ id, status }) => [id, status]));
    const statusOf = (id: string) =>
      statuses.get(id) ?? (targets.isDirect ? statuses.get(targets.eventOf(id)) : undefined);

    const taught = { ...document, text: text.slice(0, last) };
    for (const passage of windows(taught, (trial) => trial.text.length <= EXAMPLE_CHARACTERS)) {
      const layout = layOut(passage.text);
      const part = {
        mentions: passage.mentions.map((mention) => ({ ...mention, status: statusOf(mention.id) })),
        marked: marked.map(({ start, end }) => ({
          start: start - passage.offset,
          end: end - passage.offset,
        })),
      };
      if (layout.words.length > 0) yield buildExample(layout, part, taughtSkills(document), targets);
    }
  }
}
