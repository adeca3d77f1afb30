import {
  annotatedTasks,
  confidenceOf,
  type EventDocument,
  edgeKey,
  type Pair,
  pairLookup,
  type Relation,
  type Scheme,
  type Task,
} from "@erekit/ere-types";

export interface Relabelling {
  readonly from: Scheme;
  readonly to: Scheme;
  /** The label in `to` that a label of `from` certainly means. */
  readonly labelFor: (label: string) => string | undefined;
  /** Tasks in which the lack of a relation says nothing in `to`. */
  readonly positivesOnly: readonly string[];
}

/** Rewrites a document's relations and `annotated`. Tasks that `to` lacks are left behind. */
export function relabel(document: EventDocument, how: Relabelling): EventDocument {
  const { relations: given, clusters, annotated, ...rest } = document;
  const shared = how.from.tasks.flatMap((from) => {
    const to = how.to.tasks.find(({ name }) => name === from.name);
    return to ? [{ from, to, ...relabelTask(document, { from, to }, how) }] : [];
  });
  const labelled = annotatedTasks(document, how.from);
  const kept = shared.filter(({ from }) => labelled.includes(from));
  const byTask = (field: "pairs" | "windows" | "unknownPairs") => {
    const entries = kept.flatMap((task) => (task[field] ? [[task.to.name, task[field]] as const] : []));
    return entries.length > 0 ? { [field]: Object.fromEntries(entries) } : {};
  };
  const { pairs: _pairs, windows: _windows, unknownPairs: _unknownPairs, ...marked } = annotated ?? {};

  return {
    ...rest,
    scheme: how.to.name,
    ...(given && { relations: shared.flatMap(({ relations }) => relations) }),
    ...(clusters && shared.some(({ to }) => to.clusters) && { clusters }),
    annotated: {
      ...marked,
      tasks: kept.map(({ to }) => to.name),
      ...byTask("pairs"),
      ...byTask("windows"),
      ...byTask("unknownPairs"),
    },
  };
}

function relabelTask(document: EventDocument, task: { from: Task; to: Task }, how: Relabelling) {
  const { from, to } = task;
  const labels = new Map(from.labels.map(({ name }) => [name, how.labelFor(name)]));
  const outside = new Set(
    document.mentions?.filter(({ kind }) => !to.kinds.includes(kind)).map(({ id }) => id),
  );
  const isInside = ([a, b]: Pair): boolean => !outside.has(a) && !outside.has(b);

  const definite = new Map<string, Relation>();
  const indefinite: Pair[] = [];
  // A rationale argues in the old scheme's labels, so it does not carry over.
  for (const { rationale: _rationale, ...relation } of document.relations ?? []) {
    const { source, target } = relation;
    if (!labels.has(relation.label) || !isInside([source, target])) continue;
    const label = labels.get(relation.label);
    if (label === undefined) {
      indefinite.push([source, target]);
      continue;
    }
    const key = edgeKey({ source, label, target });
    const rival = definite.get(key);
    if (!rival || confidenceOf(relation) > confidenceOf(rival)) definite.set(key, { ...relation, label });
  }

  const relations = [...definite.values()];
  const linked = relations.map(({ source, target }): Pair => [source, target]);
  const isLinked = pairLookup(linked);
  const unknown = [
    ...(document.annotated?.unknownPairs?.[from.name] ?? []).filter(isInside),
    ...indefinite.filter(([a, b]) => !isLinked(a, b)),
  ];
  const pairs = how.positivesOnly.includes(from.name)
    ? [...linked, ...indefinite]
    : document.annotated?.pairs?.[from.name]?.filter(isInside);
  const windows = how.positivesOnly.includes(from.name)
    ? undefined
    : document.annotated?.windows?.[from.name];
  return { relations, pairs, windows, unknownPairs: unknown.length > 0 ? unknown : undefined };
}
