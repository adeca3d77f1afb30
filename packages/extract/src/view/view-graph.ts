import {
  annotatedTasks,
  byPosition,
  type EventDocument,
  eventNamer,
  hasLabel,
  type Mention,
  type Relation,
  type RuleSet,
  type Scheme,
  type Status,
  type Task,
} from "@erekit/ere-types";
import { reduce } from "@erekit/transitivity";
import { isAboutTime } from "../time-labels.ts";
import { betweenEvents } from "./between-events.ts";
import { clauseOf } from "./clause-of.ts";
import { dateEvents } from "./date-events.ts";
import type { EventView, GraphView, LinkView, TaskView } from "./graph-view.ts";
import { orderByDates } from "./order-by-dates.ts";
import { orderEvents } from "./order-events.ts";

/** Arranges a graph, predicted or gold, for a person to read. */
export function viewGraph(document: EventDocument, scheme: Scheme): GraphView {
  const { rules } = scheme;
  const mentions = (document.mentions ?? []).toSorted(byPosition);
  const eventOf = eventNamer(document.clusters ?? []);
  const events = Map.groupBy(
    mentions.filter(({ kind }) => kind === "event"),
    ({ id }) => eventOf(id),
  );
  const { merged, edges, unfit } = betweenEvents(document, rules);

  const statuses = new Map([...events].map(([id, members]) => [id, statusOf(members)]));
  const real = edges.filter(({ source, target }) => !statuses.get(source) && !statuses.get(target));
  const happened = [...events.keys()].filter((id) => !statuses.get(id));
  const dates = dateEvents(events, real, mentions, rules);
  const stated = happened.flatMap((id) => {
    const { when, isStated } = dates.get(id) ?? {};
    return when && isStated ? [[id, when] as const] : [];
  });
  const order = orderByDates(real, new Map(stated), rules);
  const ordered = orderEvents(order.edges, happened, order.rules);

  const listed = new Set([...ordered.map(({ id }) => id), ...happened, ...events.keys()]);
  const numbers = new Map([...listed].map((id, index) => [id, index + 1]));
  const views = [...listed].map((id, index): EventView => {
    const members = events.get(id) as [Mention, ...Mention[]];
    const status = statuses.get(id);
    const { when, time } = dates.get(id) ?? {};
    const shown = members.find((member) => member.status === status) as Mention;
    const clause = clauseOf(shown, document.text);
    return {
      number: index + 1,
      mentions: members,
      clause,
      ...(status && { status }),
      ...(when && { when }),
      ...(time && { time }),
    };
  });

  const isOnTimeline = (task: Task): boolean =>
    isAboutTime(task) && task.labels.some(({ name }) => rules.endpoints?.[name]);
  return {
    id: document.id,
    timeline: ordered.map(({ after, withPrevious }, index) => ({
      ...(views[index] as EventView),
      after: after.map((row) => row + 1),
      withPrevious,
    })),
    unordered: views.slice(ordered.length, happened.length),
    unrealised: views.slice(happened.length),
    tasks: annotatedTasks(document, scheme)
      .filter((task) => !task.clusters && !isOnTimeline(task))
      .map((task) => viewTask(task, edges, numbers, rules)),
    leftOut: unfit + merged.length - edges.length,
    problems: document.problems ?? [],
  };
}

/** One denial is enough. But what is feared in one sentence may happen in the next. */
function statusOf(mentions: readonly Mention[]): Status | undefined {
  if (mentions.some(({ status }) => status === "negated")) return "negated";
  return mentions.every(({ status }) => status === "hypothetical") ? "hypothetical" : undefined;
}

function viewTask(
  task: Task,
  edges: readonly Relation[],
  numbers: ReadonlyMap<string, number>,
  rules: RuleSet,
): TaskView {
  const all = edges.filter(
    ({ source, label, target }) => numbers.has(source) && numbers.has(target) && hasLabel(task, label),
  );
  const links = reduce(all, { rules })
    .map(
      ({ source, label, target, confidence }): LinkView => ({
        source: numbers.get(source) as number,
        label,
        target: numbers.get(target) as number,
        ...(confidence !== undefined && { confidence }),
      }),
    )
    .sort((a, b) => a.source - b.source || a.target - b.target);
  return { task: task.name, links, implied: all.length - links.length };
}
