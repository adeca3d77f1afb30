import type { EventDocument, Mention, Problem } from "@erekit/ere-types";
import { applyThresholds } from "./apply-thresholds.js";
import { orderTimes } from "./dates/order-times.js";
import { resolveTimes } from "./dates/resolve-times.js";
import type { Claims, Decision } from "./decision.js";
import { timeLabels } from "./time-labels.js";

export interface Dated {
  readonly mentions: readonly Mention[];
  readonly claims: Claims;
  readonly problems: readonly Problem[];
}

/** Gives times their values and, if a task relates times, the edges that follow from those. */
export function applyDates(document: EventDocument, claims: Claims, decision: Decision): Dated {
  const { times, problems } = resolveTimes(document);
  const values = new Map(times.map(({ mention, value }) => [mention, value]));
  const mentions = (document.mentions ?? []).map((mention) => {
    const value = values.get(mention);
    return value === undefined ? mention : { ...mention, value };
  });

  const task = decision.tasks.find(({ kinds, clusters }) => kinds.includes("time") && !clusters);
  if (!task) return { mentions, claims, problems };
  const dated = applyThresholds(
    orderTimes(times, timeLabels(task, decision.scheme.rules)),
    decision,
  ).relations;
  const settled = new Map<string, Set<string>>();
  for (const { source, target } of dated)
    settled.set(source, (settled.get(source) ?? new Set<string>()).add(target));
  // An ordered pair has one label for each task.
  const relations = claims.relations.filter(
    ({ source, label, target }) =>
      !(settled.get(source)?.has(target) && task.labels.some(({ name }) => name === label)),
  );
  return { mentions, claims: { ...claims, dated, relations }, problems };
}
