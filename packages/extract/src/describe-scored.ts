import {
  type Annotated,
  hasLabel,
  type Links,
  type Mention,
  type Pair,
  type Task,
  windowLookup,
} from "@erekit/ere-types";
import type { Graph } from "./decision.ts";

/** What a graph may claim to have judged. To list every scored pair would outweigh the graph, so it gives windows. */
export function describeScored(
  { relations, clusters }: Graph,
  mentions: readonly Mention[],
  tasks: readonly Task[],
  { windows }: Pick<Links, "windows">,
): Annotated {
  const names = tasks.map(({ name }) => name);
  if (!windows) return { tasks: names };
  const pairs = tasks.flatMap((task) => {
    const own = windows[task.name];
    if (!own) return [];
    const linked = task.clusters
      ? clusters.flatMap((ids) => ids.slice(1).map((id, at): Pair => [ids[at] as string, id]))
      : relations
          .filter(({ label }) => hasLabel(task, label))
          .map(({ source, target }): Pair => [source, target]);
    const shareWindow = windowLookup(own, mentions);
    return [[task.name, linked.filter(([a, b]) => !shareWindow(a, b))] as const];
  });
  return { tasks: names, pairs: Object.fromEntries(pairs), windows };
}
