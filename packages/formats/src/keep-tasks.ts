import {
  annotatedTasks,
  type EventDocument,
  type Scheme,
  selectTasks,
  tasksByLabel,
} from "@erekit/ere-types";

/** The document as if only the named tasks had been labelled. */
export function keepTasks(document: EventDocument, scheme: Scheme, names: readonly string[]): EventDocument {
  const wanted = selectTasks(scheme, names);
  const labelled = annotatedTasks(document, scheme);
  if (labelled.length === 0) return document;
  const labels = tasksByLabel(wanted);
  const ofWanted = <T>(byTask: Readonly<Record<string, T>> | undefined) =>
    byTask && Object.fromEntries(Object.entries(byTask).filter(([task]) => names.includes(task)));
  const { annotated } = document;
  return {
    ...document,
    relations: document.relations?.filter(({ label }) => labels.has(label)),
    clusters: wanted.some(({ clusters }) => clusters) ? document.clusters : undefined,
    annotated: {
      ...annotated,
      tasks: labelled.filter((task) => wanted.includes(task)).map(({ name }) => name),
      pairs: ofWanted(annotated?.pairs),
      windows: ofWanted(annotated?.windows),
      unknownPairs: ofWanted(annotated?.unknownPairs),
    },
  };
}
