import { hasLabel, type Relation, type Scheme } from "@erekit/ere-types";
import { reduce } from "@erekit/transitivity";
import { betweenEvents, type MergedEdge, type Related } from "./between-events.ts";

export interface EventLink<R extends Relation = Relation> extends MergedEdge<R> {
  readonly task: string;
  /** `implied`: its task's direct links say as much. `conflicting`: it contradicts surer links. */
  readonly standing: "direct" | "implied" | "conflicting";
}

/** Every link between events and times, with the relations behind it: also those that `viewGraph` only counts. */
export function viewLinks<R extends Relation>(
  document: Related<R>,
  { tasks, rules }: Scheme,
): EventLink<R>[] {
  const { merged, edges } = betweenEvents(document, rules);
  const consistent = new Set(edges);
  return tasks.flatMap((task) => {
    const own = merged.filter(({ label }) => hasLabel(task, label));
    const kept = own.filter((edge) => consistent.has(edge));
    const direct = new Set(reduce(kept, { rules }));
    return own.map((edge): EventLink<R> => {
      const standing = direct.has(edge) ? "direct" : consistent.has(edge) ? "implied" : "conflicting";
      return { ...edge, task: task.name, standing };
    });
  });
}
