import {
  confidenceOf,
  type EventDetails,
  type EventDocument,
  hasLabel,
  type Mention,
  type Problem,
  type Relation,
} from "@erekit/ere-types";
import { applyThresholds } from "./apply-thresholds.ts";
import { chooseWhen } from "./choose-when.ts";
import { orderTimes } from "./dates/order-times.ts";
import { resolveTimes } from "./dates/resolve-times.ts";
import type { Claims, Decision } from "./decision.ts";
import { timeLabels } from "./time-labels.ts";

/** How sure a model must be that a date holds an event, and how near the two must be written. */
const ANCHOR = { confidence: 0.8, characters: 60 };

export interface Dated {
  readonly mentions: readonly Mention[];
  readonly claims: Claims;
  readonly problems: readonly Problem[];
}

/** Gives times their values, events their `when` and, if a task relates times, the edges that follow from those. */
export function applyDates(
  document: EventDocument,
  claims: Claims,
  details: readonly EventDetails[],
  decision: Decision,
): Dated {
  const { times, problems } = resolveTimes(document);
  const values = new Map(times.map(({ mention, value }) => [mention.id, value]));
  const whens = new Map(
    details.map(({ mention, times = [] }) => [mention, chooseWhen(times, (id) => values.get(id))]),
  );
  const mentions = (document.mentions ?? []).map((mention) => {
    const [value, when] = [values.get(mention.id), mention.when ?? whens.get(mention.id)?.value];
    return { ...mention, ...(value !== undefined && { value }), ...(when !== undefined && { when }) };
  });

  const task = decision.tasks.find(({ kinds, clusters }) => kinds.includes("time") && !clusters);
  if (!task || decision.dates === false) return { mentions, claims, problems };
  const labels = timeLabels(task, decision.scheme.rules);
  const dated = applyThresholds(orderTimes(times, labels), decision).relations;
  const settled = new Map<string, Set<string>>();
  for (const { source, target } of dated)
    settled.set(source, (settled.get(source) ?? new Set<string>()).add(target));
  const chosen = [...whens].flatMap(([target, when]): Relation[] =>
    when?.time && labels.contains
      ? [{ source: when.time, label: labels.contains, target, confidence: when.confidence }]
      : [],
  );
  // An ordered pair has one label for each task.
  const relations = [...claims.relations, ...applyThresholds(chosen, decision).relations].filter(
    ({ source, label, target }) => !(settled.get(source)?.has(target) && hasLabel(task, label)),
  );

  // A model's guesses at order lean on the order of telling, and must not pull an event away from its date.
  const placed = new Map(
    times.flatMap(({ mention, period }) => (period ? [[mention.id, mention] as const] : [])),
  );
  const events = new Map(
    mentions.flatMap((mention) => (mention.kind === "event" ? [[mention.id, mention] as const] : [])),
  );
  const isAnchor = ({ source, label, target, confidence = 0 }: Relation): boolean => {
    if (label !== labels.contains || confidence < ANCHOR.confidence) return false;
    const [time, event] = [placed.get(source), events.get(target)];
    return Boolean(
      time && event && Math.max(time.start - event.end, event.start - time.end) <= ANCHOR.characters,
    );
  };
  const anchors = relations.filter(isAnchor).sort((a, b) => confidenceOf(b) - confidenceOf(a));
  const guesses = relations.filter((relation) => !isAnchor(relation));
  return { mentions, claims: { ...claims, dated: [...dated, ...anchors], relations: guesses }, problems };
}
