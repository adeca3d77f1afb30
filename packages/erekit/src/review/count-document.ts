import { annotatedTasks, type EventDocument, type Scheme } from "@erekit/ere-types";

export interface TaskCounts {
  /** The documents that label this task. */
  documents: number;
  /** By label. For a task of clusters, the pairs within them. */
  readonly relations: Record<string, number>;
  /** The pairs that were judged, in documents where not all were. */
  judgedPairs: number;
  unknownPairs: number;
}

export interface Counts {
  readonly scheme: string;
  documents: number;
  characters: number;
  sentences: number;
  events: number;
  times: number;
  clusters: number;
  readonly tasks: Record<string, TaskCounts>;
}

export function emptyCounts({ name, tasks }: Scheme): Counts {
  const byTask = tasks.map((task) => {
    const relations = Object.fromEntries(task.labels.map((label) => [label.name, 0]));
    return [task.name, { documents: 0, relations, judgedPairs: 0, unknownPairs: 0 }] as const;
  });
  const zeros = { documents: 0, characters: 0, sentences: 0, events: 0, times: 0, clusters: 0 };
  return { scheme: name, ...zeros, tasks: Object.fromEntries(byTask) };
}

/** Adds a document to the counts of its scheme. */
export function countDocument(counts: Counts, document: EventDocument, scheme: Scheme): void {
  const { text, sentences = [], mentions = [], relations = [], clusters = [], annotated } = document;
  counts.documents++;
  counts.characters += text.length;
  counts.sentences += sentences.length;
  counts.clusters += clusters.length;
  for (const { kind } of mentions) counts[kind === "event" ? "events" : "times"]++;

  const byLabel = new Map<string, number>();
  for (const { label } of relations) byLabel.set(label, (byLabel.get(label) ?? 0) + 1);
  const coreferent = clusters.reduce((sum, { length }) => sum + (length * (length - 1)) / 2, 0);
  const labelled = annotatedTasks(document, scheme);
  for (const task of scheme.tasks) {
    const own = counts.tasks[task.name];
    if (!own) continue;
    own.documents += Number(labelled.includes(task));
    own.judgedPairs += annotated?.pairs?.[task.name]?.length ?? 0;
    own.unknownPairs += annotated?.unknownPairs?.[task.name]?.length ?? 0;
    for (const { name } of task.labels) {
      own.relations[name] =
        (own.relations[name] ?? 0) + (byLabel.get(name) ?? 0) + (task.clusters ? coreferent : 0);
    }
  }
}
