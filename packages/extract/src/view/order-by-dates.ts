import type { Edge, Mention, RuleSet } from "@erekit/ere-types";
import { repair } from "@erekit/transitivity";
import { orderTimes } from "../dates/order-times.ts";
import { readPeriod } from "../dates/period.ts";

// The brackets keep these apart from the labels of a scheme.
const LABELS = { before: "(before)", contains: "(contains)", simultaneous: "(simultaneous)" };
const HOLDS_START = "(holds the start of)";

/** The edges with those that the events' dates imply, and without any that these contradict. */
export function orderByDates(
  edges: readonly Edge[],
  whens: ReadonlyMap<string, string>,
  rules: RuleSet,
): { edges: readonly Edge[]; rules: RuleSet } {
  const dates = [...Map.groupBy(whens, ([, when]) => when)].flatMap(([when, events]) => {
    const period = readPeriod(when);
    const mention: Mention = { id: `(${when})`, kind: "time", start: 0, end: 0, text: when };
    return period ? [{ mention, period, events }] : [];
  });
  if (dates.length < 2) return { edges, rules };
  const facts = [
    ...orderTimes(dates, LABELS).map(({ source, label, target }) => ({ source, label, target })),
    ...dates.flatMap(({ mention, events }) =>
      events.map(([target]) => ({ source: mention.id, label: HOLDS_START, target })),
    ),
  ];
  const extended = withDateLabels.get(rules) ?? extend(rules);
  withDateLabels.set(rules, extended);
  // `repair` takes an edge without a confidence for certain, and the earlier of equals.
  const timed = edges.filter(({ label }) => extended.labels.includes(label));
  return { edges: repair([...facts, ...timed], { rules: extended }), rules: extended };
}

// `repair` compiles a rule set once for each object.
const withDateLabels = new WeakMap<RuleSet, RuleSet>();

function extend({ endpoints: own }: RuleSet): RuleSet {
  const endpoints: RuleSet["endpoints"] = {
    ...own,
    [LABELS.before]: [["end", "<", "start"]],
    [LABELS.contains]: [
      ["start", "<=", "start"],
      ["end", ">=", "end"],
    ],
    [LABELS.simultaneous]: [
      ["start", "=", "start"],
      ["end", "=", "end"],
    ],
    [HOLDS_START]: [
      ["start", "<", "start"],
      ["end", ">", "start"],
    ],
  };
  return { labels: Object.keys(endpoints), endpoints };
}
