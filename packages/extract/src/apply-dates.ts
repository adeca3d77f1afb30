import {
  byPosition,
  confidenceOf,
  type EventDetails,
  type EventDocument,
  hasLabel,
  type Mention,
  type Problem,
  type Relation,
} from "@erekit/ere-types";
import { applyThresholds } from "./apply-thresholds.ts";
import { dateByBlocks } from "./blocks/date-by-blocks.ts";
import { findStamped, holdByStamps, keepEntriesApart } from "./blocks/hold-by-stamps.ts";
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
  guessed: Claims,
  details: readonly EventDetails[],
  decision: Decision,
): Dated {
  const { times, stamps, problems } = resolveTimes(document);
  const values = new Map(times.map(({ mention, value }) => [mention.id, value]));
  const choices = new Map(
    details.map(({ mention, times = [] }) => [mention, chooseWhen(times, (id) => values.get(id))]),
  );
  const events = (document.mentions ?? []).filter(({ kind }) => kind === "event").sort(byPosition);
  const whens = dateByBlocks(document.text, events, { times, stamps }, choices);
  for (const { id, when } of events)
    if (when !== undefined && when !== whens.get(id)?.value) whens.delete(id);
  const mentions = (document.mentions ?? []).map((mention) => {
    const [value, when] = [values.get(mention.id), mention.when ?? whens.get(mention.id)?.value];
    return { ...mention, ...(value !== undefined && { value }), ...(when !== undefined && { when }) };
  });

  const periods = new Map(
    times.flatMap(({ mention, period }) => (period ? [[mention.id, period] as const] : [])),
  );
  const entries = findStamped(events, whens, periods);
  const claims = { ...guessed, coreference: keepEntriesApart(guessed.coreference, entries) };

  const task = decision.tasks.find(({ kinds, clusters }) => kinds.includes("time") && !clusters);
  if (!task || decision.dates === false) return { mentions, claims, problems };
  const labels = timeLabels(task, decision.scheme.rules);
  const dated = applyThresholds(orderTimes(times, labels), decision).relations;
  const stamped = labels.contains ? holdByStamps(entries, claims, task, labels.contains) : [];
  const settled = new Map<string, Set<string>>();
  for (const { source, target } of [...dated, ...stamped]) settled.getOrInsert(source, new Set()).add(target);
  const chosen = [...whens].flatMap(([target, { time, confidence, stamp }]): Relation[] =>
    time && confidence > 0 && !stamp && labels.contains
      ? [{ source: time, label: labels.contains, target, confidence }]
      : [],
  );
  // An ordered pair has one label for each task, and a stamp leaves no room for another time.
  const held = new Set(stamped.map(({ target }) => target));
  const relations = [...claims.relations, ...applyThresholds(chosen, decision).relations].filter(
    ({ source, label, target }) =>
      !(settled.get(source)?.has(target) && hasLabel(task, label)) &&
      !(label === labels.contains && values.has(source) && held.has(target)),
  );

  // A model's guesses at order lean on the order of telling, and must not pull an event away from its date.
  const spans = new Map(mentions.map((mention) => [mention.id, mention]));
  const isAnchor = ({ source, label, target, confidence = 0 }: Relation): boolean => {
    if (label !== labels.contains || confidence < ANCHOR.confidence || !periods.has(source)) return false;
    const [time, event] = [spans.get(source) as Mention, spans.get(target)];
    return (
      event?.kind === "event" && Math.max(time.start - event.end, event.start - time.end) <= ANCHOR.characters
    );
  };
  const anchors = relations.filter(isAnchor).sort((a, b) => confidenceOf(b) - confidenceOf(a));
  const guesses = relations.filter((relation) => !isAnchor(relation));
  return {
    mentions,
    claims: { ...claims, dated: [...dated, ...stamped, ...anchors], relations: guesses },
    problems,
  };
}
