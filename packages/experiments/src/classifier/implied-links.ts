import {
  type Edge,
  type EventDocument,
  eventNamer,
  hasLabel,
  type Mention,
  type Scheme,
  type Task,
} from "@erekit/ere-types";
import { says, timeLabels } from "@erekit/extract";

/** What follows from a document whose links are the direct ones only. */
export interface ImpliedLinks {
  /** Whether a chain of the task's links leads from one mention's event to the other's. */
  leadsTo(task: Task, from: Mention, to: Mention): boolean;
  /** The temporal relations of which one holds: none within an event or for what did not happen, `undefined` if it is not known. */
  orderOf(task: Task, a: Mention, b: Mention): Edge[] | undefined;
}

export function impliedLinks(document: EventDocument, { tasks, rules }: Scheme): ImpliedLinks {
  const { mentions = [], relations = [], clusters = [] } = document;
  const eventOf = eventNamer(clusters);
  const unreal = new Set(mentions.flatMap(({ id, status }) => (status ? eventOf(id) : [])));
  const isReal = (...ids: string[]): boolean => ids.every((id) => !unreal.has(eventOf(id)));

  function follow(isLink: (edge: Edge) => boolean): (from: Mention, to?: Mention) => boolean {
    const next = Map.groupBy(relations.filter(isLink), ({ source }) => eventOf(source));
    const reached = new Map<string, Set<string>>();
    return (from, to) => {
      const events = reached.getOrInsertComputed(eventOf(from.id), (start) => {
        const seen = new Set(next.get(start)?.map(({ target }) => eventOf(target)));
        for (const event of seen) for (const { target } of next.get(event) ?? []) seen.add(eventOf(target));
        return seen;
      });
      return to ? events.has(eventOf(to.id)) : events.size > 0;
    };
  }

  const chains = new Map(tasks.map((task) => [task, follow(({ label }) => hasLabel(task, label))]));
  const holds = follow(({ label }) => says(rules, label, ["end", [">", ">="], "end"]));
  // A purpose or an omission is a cause with no place in time.
  const startsFirst = follow(
    ({ source, label, target }) =>
      says(rules, label, ["end", ["<"], "start"]) ||
      says(rules, label, ["start", ["<"], "start"]) ||
      (says(rules, label, ["start", ["<="], "start"]) && isReal(source, target)),
  );

  return {
    leadsTo: (task, from, to) => chains.get(task)?.(from, to) ?? false,
    orderOf(task, a, b) {
      if (a.kind === "time" || b.kind === "time") return undefined;
      if (eventOf(a.id) === eventOf(b.id)) return [];
      const [forwards, back] = [startsFirst(a, b), startsFirst(b, a)];
      if (forwards === back) return forwards || isReal(a.id, b.id) ? undefined : [];
      const [first, second] = forwards ? [a, b] : [b, a];
      const { before, contains } = timeLabels(task, rules);
      const labels = holds(first, second) ? [contains] : holds(first) ? [before, contains] : [before];
      const edges = labels.flatMap((label) => (label ? { source: first.id, label, target: second.id } : []));
      return edges.length > 0 ? edges : undefined;
    },
  };
}
