import type { TaskFit } from "@erekit/experiments";

export function formatFit(task: string, { threshold, score }: TaskFit): string {
  return score.gold > 0
    ? `${task}: threshold ${threshold}, with F1 ${(100 * score.f1).toFixed(1)} on the dev documents that it was fitted to.`
    : `${task}: the dev documents have no such relation, so no threshold was fitted.`;
}
