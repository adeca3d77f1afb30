import { confidenceOf, type Relation } from "@erekit/ere-types";
import type { Claims, Decision } from "./decision.ts";

/** For a task with no fitted threshold: more likely than not. */
export const DEFAULT_THRESHOLD = 0.5;

/** The pairs of the asked tasks that reach their task's threshold. */
export function applyThresholds(pairs: readonly Relation[], { tasks, thresholds }: Decision): Claims {
  const relations: Relation[] = [];
  const coreference: Relation[] = [];
  const byLabel = new Map(
    tasks.flatMap((task) => {
      const least = thresholds[task.name] ?? DEFAULT_THRESHOLD;
      return task.labels.map(({ name }) => [name, { least, kept: task.clusters ? coreference : relations }]);
    }),
  );
  for (const pair of pairs) {
    const rule = byLabel.get(pair.label);
    if (rule && confidenceOf(pair) >= rule.least) rule.kept.push(pair);
  }
  return { dated: [], relations, coreference };
}
